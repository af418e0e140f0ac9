//! Events and gates in sentences, for the terminal and for screen readers.

use std::fmt;

use super::compass::name;
use super::event::{Clear, Event, Gain, StageEvent};
use super::gate::{GemOffer, HARD, Reward, Sign};
use super::refusal::Refusal;
use super::shop::{Fortune, Wager};

impl fmt::Display for Event {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slid(slide) => write!(
                formatter,
                "You slide {} {} by {}.",
                name(slide.stone),
                slide.way,
                slide.cells
            ),
            Self::Undid(slide) => write!(
                formatter,
                "You take back the move of {}.",
                name(slide.stone)
            ),
            Self::Restarted => formatter.write_str("The stones return to where they began."),
            Self::Foretold(hint) => write!(formatter, "The oracle says: {hint}"),
            Self::Cleared(clear) => clear.fmt(formatter),
            Self::Entered {
                number,
                par,
                variation,
            } => match variation {
                true => write!(
                    formatter,
                    "Chamber {number}, an echo of the last: par {par}."
                ),
                false => write!(formatter, "Chamber {number}: par {par}."),
            },
            Self::ReachedShop => formatter.write_str("You reach the shop. The lava waits outside."),
            Self::Smashed(Wager { stake, fortune, .. }) => match fortune {
                Fortune::Lost => write!(formatter, "The vase is empty. You lose {stake} mana."),
                Fortune::Returned => write!(formatter, "The vase returns your {stake} mana."),
                Fortune::Doubled => write!(formatter, "The vase doubles your {stake} mana!"),
            },
            Self::Escaped => formatter.write_str("The sarcophagus is free."),
            Self::Caught => formatter.write_str("The lava reaches the sarcophagus."),
            Self::ReachedGates(signs) => {
                formatter.write_str("The lava waits while you choose a gate.")?;
                for (gate, sign) in (0..).zip(signs) {
                    write!(formatter, " {}", sign.told(gate))?;
                }
                Ok(())
            }
            Self::Plates { pressed, all, .. } => {
                write!(formatter, "Plates pressed: {pressed} of {all}.")
            }
            Self::Restocked => formatter.write_str("The keeper brings out other wares."),
            Self::Surged { time } => {
                let seconds = engine::text::counted(time.div_ceil(1000), "second");
                write!(formatter, "The lava surges {seconds} nearer.")
            }
            Self::Tithed { mana } => write!(formatter, "The keeper takes {mana} mana."),
            Self::Spilt { mana, time } => write!(
                formatter,
                "{mana} mana spills over, and drives the lava back {} seconds.",
                time / 1000
            ),
            Self::Won => {
                formatter.write_str("The run is won! You may climb on for a higher score.")
            }
            Self::FoundGem => formatter.write_str("You uncover the gem."),
            Self::DeadEnd => Refusal::DeadEnd.fmt(formatter),
            Self::Used { tool, .. } => {
                write!(formatter, "You use the {}.", tool.name.to_lowercase())
            }
            Self::Bought(ware) => {
                write!(
                    formatter,
                    "Bought for {} mana: {}.",
                    ware.price(),
                    ware.name()
                )
            }
            Self::Blessed { blessing, gain } => formatter.write_str(&gain.told(&blessing.name)),
            Self::Stage(event) => event.fmt(formatter),
        }
    }
}

impl fmt::Display for StageEvent {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Tolled(paid) => write!(formatter, "The lava burns you for {paid} health."),
            Self::Warded => formatter.write_str("A ward turns the lava back."),
            Self::Shielded => formatter.write_str("A ward will turn the lava back once."),
            Self::Mended => formatter.write_str("You regain 1 health."),
            Self::Shattered { stone, .. } => write!(formatter, "You shatter {}.", name(stone)),
            Self::Redealt => formatter.write_str("A way opens to another chamber."),
            Self::Stalled => formatter.write_str("The lava is held back."),
            Self::Returned(tool) => {
                write!(
                    formatter,
                    "You have the {} again.",
                    tool.name.to_lowercase()
                )
            }
            Self::Given(ware) => write!(formatter, "A gift from the keeper: {}.", ware.name()),
        }
    }
}

impl fmt::Display for Clear {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "Cleared in {} moves, par {}: {} points",
            self.moves, self.par, self.points
        )?;
        if self.mana > 0 {
            write!(formatter, ", {} mana", self.mana)?;
        }
        if self.gained > 0 {
            write!(formatter, ", {} seconds gained", self.gained.div_ceil(1000))?;
        }
        formatter.write_str(".")?;
        match self.tool {
            Some(tool) => write!(formatter, " You take the {}.", tool.name.to_lowercase()),
            None => Ok(()),
        }
    }
}

impl Gain {
    fn told(self, blessing: &str) -> String {
        match self {
            Self::Time(time) => format!("{blessing} drives the lava back {} seconds.", time / 1000),
            Self::Frost(time) => {
                format!("{blessing} freezes the lava for {} seconds.", time / 1000)
            }
            Self::Mana(mana) => format!("{blessing} pays {mana} mana."),
            Self::Tool(tool) => format!("{blessing} gives you the {}.", tool.name.to_lowercase()),
            Self::Favour => format!("{blessing} is at work."),
        }
    }
}

impl Sign {
    /// All that it shows. `gate` is its place in its pair.
    pub fn told(&self, gate: u8) -> String {
        let par = self.par;
        let mut sentences = vec![match gate {
            HARD => format!("Hard gate: par {par}."),
            _ => format!("Quick gate: par {par}."),
        }];
        if self.variation {
            sentences.push("It is an echo of the last chamber.".to_owned());
        }
        if !self.stones.is_empty() {
            let names: Vec<&str> = self.stones.iter().map(|stone| &*stone.get().name).collect();
            sentences.push(format!(
                "Special stones: {}.",
                names.join(", ").to_lowercase()
            ));
        }
        if self.pillars > 0 {
            sentences.push(format!("Pillars: {}.", self.pillars));
        }
        sentences.push(self.reward.to_string());
        sentences.extend(self.gem.map(|gem| gem.to_string()));
        sentences.join(" ")
    }
}

impl fmt::Display for Reward {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (seconds, mana) = (self.time / 1000, self.mana);
        match self.tool.map(|tool| tool.name.to_lowercase()) {
            Some(tool) => write!(
                formatter,
                "It pays {seconds} seconds, {mana} mana and the {tool}."
            ),
            None if mana > 0 => write!(formatter, "It pays {seconds} seconds and {mana} mana."),
            None => write!(formatter, "It pays {seconds} seconds."),
        }
    }
}

impl fmt::Display for GemOffer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { extra_moves, mana } = self;
        match extra_moves {
            1 => write!(formatter, "A gem worth {mana} mana takes 1 move over par."),
            _ => write!(
                formatter,
                "A gem worth {mana} mana takes {extra_moves} moves over par."
            ),
        }
    }
}
