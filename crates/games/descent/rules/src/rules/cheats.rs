//! The commands of the debug panel.

use engine::{Cheat, StageExit};

use super::event::Event;
use super::map::Row;
use super::node::Venue;
use super::state::{Descent, Location};
use crate::content::{GUARDIAN, Kind, Ruleset};

const GOLD: i32 = 100;
/// So that Doors has a pot to leave.
const LEAKED_GOLD: u32 = 20;

pub fn cheats(ruleset: &Ruleset) -> Vec<Cheat> {
    let healths = ["1", "5", "15"].map(String::from).to_vec();
    let later_acts = ruleset.acts.ids().split_off(1);
    let games = Kind::ALL.map(|kind| kind.about().id.to_owned()).to_vec();
    let halts = ruleset.mapped_sites().map(|site| site.id.clone()).collect();
    let mut cheats = vec![
        Cheat::new("revive", "Revive and heal", Vec::new()),
        Cheat::new("clear", "Clear this stage", Vec::new()),
        Cheat::new("fail", "Lose this stage", Vec::new()),
        Cheat::new("gold", "Grant gold", Vec::new()),
        Cheat::new("health", "Set health", healths),
        Cheat::new("relic", "Grant a relic", ruleset.relics.ids()),
        Cheat::new("act", "Jump to an act", later_acts),
        Cheat::new("guardian", "Jump to the next guardian", Vec::new()),
        Cheat::new("stage", "Put a game behind the next doors", games),
        Cheat::new("halt", "Jump to a halt", halts),
    ];
    if ruleset.games.get(Kind::Finale).is_some() {
        cheats.push(Cheat::new(
            "leak",
            "Clear this stage, and leave its mark",
            Vec::new(),
        ));
        cheats.push(Cheat::new("finale", "Jump to the finale", Vec::new()));
    }
    cheats
}

impl Descent {
    /// `None`, with nothing changed, if the cheat or its argument is unknown or does not apply.
    pub(crate) fn apply_cheat(
        &mut self,
        id: &str,
        argument: &str,
        events: &mut Vec<Event>,
    ) -> Option<()> {
        let is_between_stages = self.playing().is_none();
        match id {
            "revive" if is_between_stages && !self.has_won() => {
                self.ending = None;
                self.hero.mend(self.hero.share(100), events);
            }
            _ if self.ending.is_some() => return None,
            "clear" | "fail" | "leak" => {
                let (cleared, leaks) = (id != "fail", id == "leak");
                let survives = self.playing()?.trial.kind.is_puzzle() || cleared;
                let exit = StageExit {
                    health: self.health() * u32::from(survives),
                    gold: LEAKED_GOLD * u32::from(leaks),
                    cleared,
                    leaks,
                    ..StageExit::default()
                };
                self.settle(&exit, events);
            }
            "gold" => self.hero.earn(GOLD, events),
            "health" if is_between_stages => {
                let health = i32::from(argument.parse::<u8>().ok()?);
                self.hero
                    .mend(health - self.hero.health.cast_signed(), events);
            }
            "relic" => {
                let relic = self.ruleset.relics.named(argument)?;
                self.hero.force(relic, events);
            }
            "finale" => _ = self.skip_to(|row| row.nodes[0].game() == Some(Kind::Finale))?,
            "act" => _ = self.skip_to(|row| row.act.id == argument)?,
            "guardian" => _ = self.skip_to(|row| row.danger() == GUARDIAN)?,
            "stage" => self.rig_stages(argument)?,
            "halt" => {
                let site = self
                    .ruleset
                    .mapped_sites()
                    .find(|site| site.id == argument)?;
                let row = self.skip_to(|row| !row.has_stages())?;
                let lane = self.ways_on()[0];
                self.map.rows[row].nodes[usize::from(lane)].venue = Venue::Halt(site);
                self.enter(0, lane, events);
            }
            _ => return None,
        }
        self.take_stock();
        Some(())
    }

    /// Walks by the first way on to the fork before the next row that is `wanted`, and gives that row.
    fn skip_to(&mut self, wanted: impl Fn(&Row) -> bool) -> Option<usize> {
        let target =
            (self.path.len()..self.map.rows.len()).find(|row| wanted(&self.map.rows[*row]))?;
        while self.path.len() < target {
            self.step(self.ways_on()[0]);
        }
        self.spoils.clear();
        self.surplus.clear();
        self.strikes = 0;
        self.location = Location::Fork;
        Some(target)
    }

    fn rig_stages(&mut self, game: &str) -> Option<()> {
        let kind = Kind::ALL.into_iter().find(|kind| kind.about().id == game)?;
        let row = self.skip_to(|row| (1..GUARDIAN).contains(&row.danger()))?;
        for node in &mut self.map.rows[row].nodes {
            if let Venue::Stage(trial) = &mut node.venue {
                trial.kind = kind;
                trial.twist = trial
                    .twist
                    .filter(|twist| twist.effects.contains_key(&kind));
            }
        }
        Some(())
    }
}
