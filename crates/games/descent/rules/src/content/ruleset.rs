//! All the tables of one edition.

use engine::Ladder;
use engine::content::{self, ContentError, Entry, Handle, Loader, Table};
use serde::de::DeserializeOwned;

use super::acts::{self, Act};
use super::decree::Decree;
use super::deeds::Reward;
use super::games::Games;
use super::guests::GuestEditions;
use super::halts::{HaltKind, Site};
use super::heroes::{self, Origin};
use super::relics::{Relic, RelicClass};
use super::tuning::Tuning;
use super::twists::Twist;
use super::words;

const RELIC_FILES: [&str; 3] = ["relics.ron", "finds.ron", "creeds.ron"];
const SITE_FILES: [&str; 2] = ["halts.ron", "events.ron"];
const TWIST_FILE: &str = "twists.ron";
const REWARD_FILE: &str = "rewards.ron";

pub struct Ruleset {
    pub(crate) guests: GuestEditions,
    pub(crate) tuning: Tuning,
    pub(crate) games: Games,
    /// The first is the default.
    pub(crate) heroes: Table<Origin>,
    pub(crate) acts: Table<Act>,
    /// Everything that can be carried: relics, finds and creeds.
    pub(crate) relics: Table<Relic>,
    pub(crate) twists: Table<Twist>,
    pub(crate) rewards: Table<Reward>,
    /// The halts that every run has, and then the events.
    pub(crate) sites: Table<Site>,
    pub(crate) ladder: Ladder<Decree>,
    /// What failing a puzzle costs besides its own toll, in words, for each danger from 1.
    pub(crate) warnings: Vec<String>,
}

impl content::Ruleset for Ruleset {
    fn read(loader: &mut Loader<'_>) -> Result<Self, ContentError> {
        let tuning = Tuning::read(loader)?;
        let games = Games::read(loader)?;
        let relics = read_relics(loader, &games, &tuning)?;
        let sites = gather::<Site>(loader, &SITE_FILES)?;
        let sites = loader.define(SITE_FILES[0], sites)?;
        let needed = [
            (HaltKind::Spoils, "spoils", true),
            (HaltKind::Overload, "overload", tuning.pack.is_some()),
            (HaltKind::Writ, "writ", tuning.warden_twists > 0),
        ];
        for (kind, name, is_needed) in needed {
            if is_needed && !sites.iter().any(|site| site.kind == kind) {
                let cause = format!("no halt is `{name}`");
                return Err(loader.fault(SITE_FILES[0], "", "kind", &cause));
            }
        }
        Ok(Self {
            guests: GuestEditions::read(loader)?,
            heroes: heroes::read(loader)?,
            acts: acts::read(loader, &games)?,
            twists: read_twists(loader, &games)?,
            rewards: read_rewards(loader)?,
            ladder: Ladder::read(loader)?,
            warnings: words::warnings(&tuning),
            tuning,
            games,
            relics,
            sites,
        })
    }
}

impl Ruleset {
    pub(crate) fn default_hero(&self) -> Handle<Origin> {
        self.heroes.as_slice()[0]
    }

    pub(crate) fn relics_of(&self, class: RelicClass) -> impl Iterator<Item = Handle<Relic>> {
        self.relics.iter().filter(move |relic| relic.class == class)
    }

    /// Those that are dealt and sold: the plain ones, and then the cursed.
    pub(crate) fn dealt_relics(&self) -> impl Iterator<Item = Handle<Relic>> {
        let plain = self.relics_of(RelicClass::Relic);
        plain.chain(self.relics_of(RelicClass::Cursed))
    }

    pub(crate) fn sites_of(&self, kind: HaltKind) -> impl Iterator<Item = Handle<Site>> {
        self.sites.iter().filter(move |site| site.kind == kind)
    }

    /// The events that a new map draws from.
    pub(crate) fn dealt_events(&self) -> impl Iterator<Item = Handle<Site>> {
        let events = self.sites_of(HaltKind::Event);
        events.filter(|event| !event.is_sequel)
    }

    /// The halts that a map can hold.
    pub(crate) fn mapped_sites(&self) -> impl Iterator<Item = Handle<Site>> {
        let sites = self.sites.iter();
        sites.filter(|site| site.kind.is_on_the_map())
    }
}

fn read_relics(
    loader: &mut Loader<'_>,
    games: &Games,
    tuning: &Tuning,
) -> Result<Table<Relic>, ContentError> {
    let mut relics = gather::<Relic>(loader, &RELIC_FILES)?;
    for relic in &mut relics {
        words::describe_relic(relic, games);
        relic.gloss = words::gloss(&relic.rule, &tuning.glossary);
    }
    loader.define(RELIC_FILES[0], relics)
}

fn read_twists(loader: &mut Loader<'_>, games: &Games) -> Result<Table<Twist>, ContentError> {
    let mut twists: Vec<Twist> = loader.value(TWIST_FILE)?;
    for twist in &mut twists {
        words::describe_twist(twist, games);
    }
    loader.define(TWIST_FILE, twists)
}

/// The relics must be defined by now, as a reward's words name any that it grants.
fn read_rewards(loader: &mut Loader<'_>) -> Result<Table<Reward>, ContentError> {
    let mut rewards: Vec<Reward> = loader.value(REWARD_FILE)?;
    loader.link()?;
    for reward in &mut rewards {
        reward.text = words::sentence(reward.deeds.iter().map(|deed| deed.words()));
    }
    loader.define(REWARD_FILE, rewards)
}

/// The entries of several files that make one table. A repeated id is blamed on the file that repeats it.
fn gather<T: Entry + DeserializeOwned>(
    loader: &mut Loader<'_>,
    files: &[&str],
) -> Result<Vec<T>, ContentError> {
    let mut entries: Vec<T> = Vec::new();
    for file in files {
        for entry in loader.value::<Vec<T>>(file)? {
            if entries.iter().any(|known| known.id() == entry.id()) {
                return Err(loader.fault(file, entry.id(), "id", "it is defined twice"));
            }
            entries.push(entry);
        }
    }
    Ok(entries)
}
