//! Looking ahead, by applying the rules to the view's copy of the run.

use engine::content::Handle;
use schemars::JsonSchema;
use serde::Serialize;

use super::View;
use super::odds::Odds;
use crate::content::{Item, Stats, Supply};
use crate::rules::{Command, Door, Event, Gamble, Hero, Prompt, Verdict};

/// What going through a camp's door would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct CampTerms {
    pub banks: i32,
    pub heals: i32,
    /// There is no food, so the hero would heal only in part.
    pub is_hungry: bool,
}

impl View {
    /// This room as it would be after `command`; `None` if it is refused, or if dice would decide.
    pub fn preview(&self, command: Command) -> Option<Self> {
        self.check(command).ok()?;
        if matches!(command, Command::Open(_) | Command::FightOn) {
            return None;
        }
        let mut game = (*self.game).clone();
        game.perform(command, &mut Vec::new());
        (game.rummages == self.game.rummages).then(|| Self::of(game))
    }

    pub fn camp_terms(&self) -> CampTerms {
        let (mut game, mut events) = ((*self.game).clone(), Vec::new());
        game.pass(Door::Camp, &mut events);
        let is_hungry = |event: &Event| matches!(event, Event::Camped { is_fed, .. } if !is_fed);
        CampTerms {
            banks: game.hero.coins - self.hero.coins,
            heals: game.hero.health - self.hero.health,
            is_hungry: events.iter().any(is_hungry),
        }
    }

    /// Each hero that could come of finding `item`: one, or one for each charm that it might replace.
    /// There is none if dice would decide.
    pub fn heroes_with(&self, item: Handle<Item>) -> Vec<Hero> {
        let mut game = (*self.game).clone();
        game.nerve = None;
        game.offer.clear();
        game.unclaimed.clear();
        game.find(item, &mut Vec::new());
        game.claim_prizes(&mut Vec::new());
        if game.rummages != self.game.rummages {
            return Vec::new();
        }
        let answers: Vec<Command> = match game.prompt() {
            Some(Prompt::Swap(new)) if !game.hero.can_put_on(new) => {
                game.hero.charms().map(Command::Replace).collect()
            }
            Some(Prompt::Swap(new)) => vec![Command::Wear(new)],
            _ => return vec![game.hero],
        };
        let answered = |answer: Command| {
            let mut game = game.clone();
            game.perform(answer, &mut Vec::new());
            game.hero
        };
        answers.into_iter().map(answered).collect()
    }

    /// The chance that `hero` would have against this depth's boss. A lair is entered healed, and what
    /// is prepared counts only there, as it lasts for one fight.
    pub fn boss_odds_for(&self, hero: &Hero) -> Option<Odds> {
        let boss = self.boss()?;
        let mut hero = hero.healed();
        if !self.faces_boss() {
            hero.prepared = Stats::default();
        }
        Some(hero.odds(&Door::Foe(boss)))
    }

    pub fn boss_odds(&self) -> Option<Odds> {
        self.boss_odds_for(&self.hero)
    }

    /// The chance against the boss with `item`, in place of the charm that would be least missed.
    pub fn boss_odds_with(&self, item: Handle<Item>) -> Option<Odds> {
        let heroes = self.heroes_with(item);
        let odds = heroes.iter().filter_map(|hero| self.boss_odds_for(hero));
        odds.max_by(|one, other| one.win.total_cmp(&other.win))
    }

    /// The chance against the boss with a door's prize, and with what a win there adds to the pot.
    pub fn boss_odds_behind(&self, door: &Door) -> Option<Odds> {
        self.boss()?;
        let mut game = (*self.game).clone();
        if let Some(foe) = door.foe().filter(|foe| !foe.is_slipped_by(&self.hero)) {
            let win = Gamble {
                monster: foe.monster,
                chance: self.hero.against(&foe.stats).chance(),
                verdict: Verdict::Won,
                was_tested: false,
                forgone: 0,
            };
            game.collect(foe, win, &mut Vec::new());
        }
        Self::of(game).boss_odds_with(door.prize()?)
    }

    /// The chance against the boss after `command`, and after the best answer to what it then asks.
    pub fn boss_odds_after(&self, command: Command) -> Option<Odds> {
        let after = self.preview(command)?;
        match after.prompt() {
            Some(Prompt::Swap(item)) if after.prompt() != self.prompt() => {
                after.boss_odds_with(item)
            }
            _ => after.boss_odds(),
        }
    }

    /// Whether a supply is about to run out.
    pub fn is_low_on(&self, supply: Supply) -> bool {
        const ROOMS: i32 = 6;
        self.hero.stock(supply) <= ROOMS * self.location.level().walk_cost(supply)
    }
}
