//! The sound of each event.

use cards::content::Flair;
use cards::{Ending, Event, Harm, Style};

pub fn sound_of(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::Stepped | Event::Waited => "cards.step",
        Event::OpenedDoor(_) | Event::Unlocked { .. } => "cards.door",
        Event::OpenedChest(_) => "cards.chest",
        Event::Found { .. } => "cards.find",
        Event::Played { card, .. } => sound_of_flair(card.kind().flair),
        Event::Discarded { .. } | Event::Webbed { .. } | Event::Lapsed(_) => "cards.discard",
        Event::Reshuffled { .. } | Event::BrokeCamp | Event::Regrouped => "cards.shuffle",
        Event::Healed(_) | Event::Mended { .. } => "cards.heal",
        Event::Shielded(_) | Event::Warded | Event::Hurt { damage: 0, .. } => "cards.shield",
        Event::Hit { harm, .. } => match harm {
            Harm::Combo => "cards.combo",
            Harm::Slam | Harm::Fall => "cards.crash",
            _ => return None,
        },
        Event::Killed(_) | Event::HelperFell(_) => "cards.kill",
        Event::Woke(_) | Event::Robbed { .. } => "cards.wake",
        Event::Attacked {
            style: Style::Barrage(_),
            ..
        } => "cards.crash",
        Event::Hurt { .. } | Event::Suffered { .. } => "cards.hurt",
        Event::Camped | Event::SatDown => "cards.camp",
        Event::Chained(chain) => match chain.length {
            2 => "cards.chain_second",
            3 => "cards.chain_third",
            _ => "cards.chain_long",
        },
        Event::Hastened => "cards.haste",
        Event::Landed(_) | Event::HelperHurt { .. } => "cards.land",
        Event::Gathered(_) => "cards.gather",
        Event::Triggered { .. } => "cards.trigger",
        Event::Empowered(_) | Event::GainedWard | Event::Revealed => "cards.power",
        Event::Barred => "cards.bar",
        Event::Cleared => "cards.clear",
        Event::Cursed { .. } | Event::Echoed { .. } => "cards.curse",
        Event::Pinned { .. } | Event::Snatched { .. } | Event::Forbade { .. } => "cards.meddle",
        Event::Skipped => "ui.back",
        Event::Burnt(_) | Event::LavaRose => "cards.fire",
        Event::Descended(_) => "cards.descend",
        Event::Ended(Ending::Slain(_)) => "ui.defeat",
        Event::Ended(ending) if ending.is_win() => "ui.victory",
        Event::Ended(_) => "ui.reward",
        _ => return None,
    })
}

fn sound_of_flair(flair: Flair) -> &'static str {
    match flair {
        Flair::Blade => "cards.blade",
        Flair::Fire => "cards.fire",
        Flair::Frost => "cards.frost",
        Flair::Spark => "cards.spark",
        Flair::Crash => "cards.crash",
        Flair::Wind => "cards.wind",
        Flair::Charm => "cards.charm",
    }
}
