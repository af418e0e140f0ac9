//! Events in sentences, for the terminal and for screen readers.

use std::fmt;

use crate::content::Item;
use crate::rules::{Event, RestCost, StageEvent, Verdict};

impl fmt::Display for Event {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let lower = |item: &Item| item.name.to_lowercase();
        match self {
            Self::Opened(_) | Self::Healed(0) => Ok(()),
            Self::Fought { monster, fight } => {
                let (foe, lost) = (monster.mention(), fight.health_lost);
                match fight.verdict {
                    Verdict::Won if lost == 0 => write!(out, "You beat {foe} without a scratch."),
                    Verdict::Won => write!(out, "You beat {foe} and lose {lost} health."),
                    Verdict::Lost => write!(out, "You fall to {foe}."),
                    Verdict::StandOff => write!(out, "A stand-off: you edge past {foe}."),
                    Verdict::Wavering => {
                        write!(
                            out,
                            "The dice stop: {foe} has the better of you. Flee, or fight on?"
                        )
                    }
                    Verdict::Fled => write!(out, "You flee from {foe}, having lost {lost} health."),
                }
            }
            Self::Slipped(monster) => write!(out, "You slip past {}.", monster.mention()),
            Self::Robbed { supply, amount } => write!(out, "The fight cost you {amount} {supply}."),
            Self::Learned(amount) => write!(out, "You gain {amount} experience."),
            Self::Levelled(level) => write!(out, "You reach level {level}."),
            Self::Found {
                item,
                upgrade: true,
            } => write!(out, "You find: {}, an upgrade.", lower(item)),
            Self::Found { item, .. } => write!(out, "You find: {}.", lower(item)),
            Self::Paid(coins) => write!(out, "You pay {coins} coins."),
            Self::Refreshed => out.write_str("You drink your fill."),
            Self::Healed(amount) => write!(out, "You heal {amount}."),
            Self::Wanted { supply, damage } => {
                write!(out, "Lack of {supply} costs you {damage} health.")
            }
            Self::Rested(RestCost { hours, healed }) => {
                write!(
                    out,
                    "You rest and heal {healed}, for {hours} food and {hours} drink."
                )
            }
            Self::Descended(depth) => write!(out, "You go down to {}. {}", depth.name, depth.text),
            Self::Entered(room) => write!(out, "{}. {}", room.name, room.text),
            Self::Raised(attribute) => write!(out, "{} rises.", attribute.name()),
            Self::Wore(item) => write!(out, "You put on: {}.", lower(item)),
            Self::TookOff(item) => write!(out, "You take off: {}.", lower(item)),
            Self::Scrapped { pieces, coins } => {
                write!(out, "You scrap {pieces} of your gear for {coins} coins.")
            }
            Self::Used(item) => write!(out, "You use: {}.", lower(item)),
            Self::Crafted(item) => write!(out, "You make: {}.", lower(item)),
            Self::Offered => out.write_str("Choose one of three."),
            Self::Transcended(ending) => out.write_str(ending.epilogue().unwrap_or_default()),
            Self::PotGrew { by, to } => write!(out, "The pot grows by {by}, to {to}."),
            Self::Banked(coins) => write!(out, "You bank {coins} coins."),
            Self::Spilt(coins) => write!(out, "The pot spills {coins} coins."),
            Self::Snuffed { left: 0 } => out.write_str("Your last candle goes out."),
            Self::Snuffed { left: 1 } => {
                out.write_str("A candle goes out. You wake healed, with only one left.")
            }
            Self::Snuffed { left } => {
                write!(out, "A candle goes out. You wake healed, with {left} left.")
            }
            Self::Scarred(_, 0) => Ok(()),
            Self::Scarred(boss, scars) => {
                write!(
                    out,
                    "You have left {} {scars} health the weaker.",
                    boss.mention()
                )
            }
            Self::Relit => out.write_str("A candle is lit again."),
            Self::Drank(healed) => write!(out, "You take a drink and heal {healed}."),
            Self::Camped { healed: 0, .. } => out.write_str("You sit a while by the fire."),
            Self::Camped {
                healed,
                is_fed: true,
            } => {
                write!(out, "You eat by the fire and heal {healed}.")
            }
            Self::Camped { healed, .. } => write!(out, "With no food, you heal only {healed}."),
            Self::Sold { item, coins } => {
                write!(out, "You sell for {coins} coins: {}.", lower(item))
            }
            Self::Triggered(charm) => write!(out, "A charm stirs: {}.", lower(charm)),
            Self::Stage(event) => event.fmt(out),
        }
    }
}

impl fmt::Display for StageEvent {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Tolled(paid) => write!(out, "The loss costs you {paid} health."),
            Self::Warded => out.write_str("A ward pays for the loss."),
            Self::Shielded => out.write_str("A ward will pay for a lost fight."),
            Self::Mended => out.write_str("You regain 1 health."),
            Self::Destroyed(_, monster) => {
                write!(out, "You destroy {}. Its prize is free.", monster.mention())
            }
            Self::Foreseen(_, monster, verdict) => {
                let foe = monster.mention();
                match verdict {
                    Verdict::Won => write!(out, "As you are now, you will beat {foe}."),
                    Verdict::Lost => write!(out, "As you are now, you would fall to {foe}."),
                    _ => write!(out, "As you are now, you will edge past {foe}."),
                }
            }
            Self::Redealt => out.write_str("The doors are dealt again."),
            Self::Readied => out.write_str("Your charms are ready again."),
        }
    }
}
