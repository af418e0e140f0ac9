//! Things on the map, in words.

use engine::content::Handle;
use grid::{Dir, Point};

use super::preview::Loss;
use super::snapshot::View;
use crate::content::{Breed, Family};
use crate::rules::{Lying, Prompt, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inspection {
    pub name: String,
    /// Its numbers and its next move; may be empty.
    pub facts: String,
    pub text: &'static str,
}

impl View {
    pub fn inspect(&self, at: Point) -> Inspection {
        if let Some(enemy) = self.enemy_at(at) {
            let name = match self.is_drafted() {
                true => enemy.breed.title(),
                false => format!("{}, level {}", enemy.breed.title(), enemy.level),
            };
            let (facts, text) = (self.enemy_facts(enemy), enemy.breed.get().text.as_str());
            return Inspection { name, facts, text };
        }
        if let Some(lying) = self.lying_at(at) {
            return self.inspect_lying(lying);
        }
        if let Some(breed) = self.sleeper_at(at) {
            let (name, facts) = (breed.title(), drops_of(&[breed]));
            let text = &breed.get().text;
            return Inspection { name, facts, text };
        }
        let (name, text) = if at == self.hero.at {
            ("You", "You have no attack but your cards.")
        } else {
            self.tile(at).describe(self.is_drafted())
        };
        let facts = match self.loss_at(at) {
            Loss { is_fatal: true, .. } => "Ending the turn here would kill you.".to_owned(),
            Loss {
                health: 0,
                wards: 1..,
                ..
            } => "Ending the turn here breaks a ward.".to_owned(),
            Loss {
                health: 0, shield, ..
            } if shield > 0 => format!("Ending the turn here costs {shield} shield."),
            Loss { health: 0, .. } => self.behind(at),
            Loss { health, .. } => format!("Ending the turn here costs {health} health."),
        };
        let name = name.to_owned();
        Inspection { name, facts, text }
    }

    /// The danger where the hero stands, or else what is left to do.
    pub fn outlook(&self) -> String {
        let loss = self.loss_at(self.hero.at);
        match (&self.prompt, self.left_to_kill) {
            (Some(Prompt::Offer(_)), _) => "Pick one card, or none.".to_owned(),
            (Some(Prompt::Merge { .. }), _) => "Merge the pair, or keep both.".to_owned(),
            (Some(Prompt::Bonfire { .. }), _) => "Use the fire, or break camp.".to_owned(),
            (Some(Prompt::Ladder), _) => "Go down, or climb out.".to_owned(),
            _ if self.ending.is_some() => "No turn is left to play.".to_owned(),
            _ if loss.is_fatal => "Wait here and you die.".to_owned(),
            _ if loss.health > 0 => format!("Wait here and you take {}.", loss.health),
            _ if loss.wards > 0 => "Wait here and a ward breaks.".to_owned(),
            _ if loss.shield > 0 => format!("Wait here and your shield takes {}.", loss.shield),
            (_, Some(left)) => format!("Clear the den: {left} left."),
            _ if !self.enemies.is_empty() => "Nothing in sight hits you if you wait.".to_owned(),
            _ if self.is_drafted() => self.way_on().to_owned(),
            _ => format!("Find the {}.", self.game.ruleset.boss.name),
        }
    }

    /// Who waits behind a door, and what they drop; empty for any other tile.
    pub(crate) fn behind(&self, door: Point) -> String {
        let mut rooms = self
            .game
            .arenas
            .iter()
            .filter(|_| matches!(self.tile(door), Tile::Door | Tile::LairDoor));
        let Some(room) = rooms.find(|room| room.bounds.grown(1).contains(door)) else {
            return String::new();
        };
        let breeds: Vec<_> = room.sleepers.iter().map(|(_, breed)| *breed).collect();
        let names: Vec<&str> = breeds.iter().map(|breed| breed.name.as_str()).collect();
        format!("Behind it: {}. {}", names.join(", "), drops_of(&breeds))
    }

    fn inspect_lying(&self, top: Lying) -> Inspection {
        let card = top.card;
        let mut facts = Vec::new();
        if top.is_helper() {
            facts.push(format!("Health {}/{}.", top.health, top.max_health()));
        }
        facts.extend(card.triggers().map(|rule| rule.describe(card.level())));
        if top.link > 1 && card.damage() == 0 {
            facts.push(card.describe_chain(top.link));
        }
        for under in self
            .lying
            .iter()
            .filter(|other| other.at == top.at && other.id != top.id)
        {
            facts.push(format!("{} lies here too.", under.card.name()));
        }
        let text = if top.is_helper() {
            "Enemies beside it strike it instead of you."
        } else {
            "Step on it to take it back. That takes no turn."
        };
        Inspection {
            name: card.name(),
            facts: facts.join(" "),
            text,
        }
    }

    fn way_on(&self) -> &'static str {
        if self.game.arenas.iter().any(|arena| !arena.is_lair) {
            "Clear a room for a card, or take the skull door."
        } else {
            "The boss waits behind the skull door."
        }
    }

    /// What is in sight, for a screen reader.
    pub fn surroundings(&self) -> String {
        let mut sentences = Vec::new();
        for enemy in &self.enemies {
            let (name, bearing) = (enemy.breed.title(), self.bearing(enemy.at));
            sentences.push(format!("{name}, {bearing}. {}", self.enemy_facts(enemy)));
        }
        for lying in &self.lying {
            let (name, bearing) = (lying.card.name(), self.bearing(lying.at));
            sentences.push(format!("Your {name}, {bearing}."));
        }
        for at in self.visible.iter() {
            let tile = self.tile(at);
            if tile.is_landmark() || tile == Tile::Pit || tile.is_shut() && tile != Tile::Barred {
                let (name, _) = tile.describe(self.is_drafted());
                sentences.push(format!("{name}, {}.", self.bearing(at)));
                sentences.extend(Some(self.behind(at)).filter(|told| !told.is_empty()));
            }
        }
        let open = Dir::ALL.into_iter();
        let open = open.filter(|dir| self.tile(self.hero.at.step(*dir)).is_open());
        let open: Vec<String> = open.map(|dir| dir.to_string()).collect();
        sentences.push(format!("Open: {}.", open.join(", ")));
        if self.tile(self.hero.at) == Tile::Lava {
            sentences.push("You stand in lava.".to_owned());
        }
        sentences.extend(Some(self.forewarning()).filter(|told| !told.is_empty()));
        sentences.join(" ")
    }

    /// As in "2 north and 1 east".
    pub fn bearing(&self, at: Point) -> String {
        self.game.bearing(at)
    }
}

/// The two families that they drop most of.
fn drops_of(breeds: &[Handle<Breed>]) -> String {
    let weight = |family: &Family| -> u32 {
        let drops = breeds.iter().flat_map(|breed| breed.get().drops.weights());
        let kin = drops.filter(|(kind, _)| kind.families.contains(family));
        kin.map(|(_, weight)| weight).sum()
    };
    let mut families = Family::ALL;
    families.sort_by_key(weight);
    let [.., second, first] = families.map(Family::name);
    format!("Likely cards: {first} and {second}.")
}
