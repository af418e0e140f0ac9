//! One run of Doors.

mod cheats;
mod deeds;
mod play;
mod stage;

use engine::sim::{Figure, Tally};
use engine::{
    About, BadOptions, BotSpec, CodexEntry, Difficulty, Digest, GAVE_UP, Game, Millis, Options,
    Outcome, Report, Rules, Seed, Showing,
};
use serde_json::json;

pub use cheats::CHEATS;
pub use deeds::ACHIEVEMENTS;

use crate::content::{Grant, check, content};
use crate::room::{Dealer, STEPS};
use crate::{
    Action, Attribute, Door, Event, Hero, Item, Legacy, Monster, Place, Refusal, Room, Slot,
    Supply, View, about, bots, codex,
};
use deeds::Deeds;
use stage::Stage;

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Transcended,
    /// The hidden ending.
    Keeper,
    StageCleared,
    Slain(&'static Monster),
    Lacked(Supply),
}

impl Ending {
    pub fn epilogue(self) -> Option<&'static str> {
        match self {
            Self::Transcended => {
                Some("You step into the light, and for once there is nothing to choose.")
            }
            Self::Keeper => Some(
                "The Doorkeeper hands you the ring of keys. Far above, somebody tries a handle.",
            ),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Doors {
    seed: Seed,
    difficulty: Difficulty,
    hero: Hero,
    place: Place,
    room: Room,
    dealer: Dealer,
    /// What a selector has laid out. Until one is chosen, nothing else can be done.
    offer: Vec<Item>,
    /// Each container, selector and new deal has a random stream of its own, by this count.
    rummages: u32,
    deeds: Deeds,
    stage: Option<Stage>,
    ending: Option<Ending>,
}

fn menace(difficulty: Difficulty) -> i32 {
    match difficulty {
        Difficulty::Easy => 94,
        Difficulty::Normal => 100,
        Difficulty::Hard => 106,
    }
}

impl Doors {
    fn new(
        seed: Seed,
        difficulty: Difficulty,
        hero: Hero,
        place: Place,
        stage: Option<Stage>,
    ) -> Self {
        let mut dealer = Dealer::new(stage.is_some());
        let room = dealer.deal(place, &hero.pack, &mut seed.stream("room", place.number()));
        let mut game = Self {
            seed,
            difficulty,
            hero,
            place,
            room,
            dealer,
            offer: Vec::new(),
            rummages: 0,
            deeds: Deeds::default(),
            stage,
            ending: None,
        };
        game.deeds.survey(&game.hero, &game.room);
        game
    }

    fn score(&self) -> u32 {
        let bonus = match self.ending {
            Some(Ending::Transcended) => 2000,
            Some(Ending::Keeper) => 5000,
            _ => 0,
        };
        let earned = self.deeds.experience + self.hero.coins;
        10 * (self.place.number() - 1) + earned.unsigned_abs() + bonus
    }

    fn ended(&self, won: bool, cause: &str) -> Outcome {
        Outcome {
            won,
            score: self.score(),
            cause: cause.to_owned(),
        }
    }
}

fn hero_from(options: &Options) -> Result<Hero, BadOptions> {
    let content = content();
    let class = content.class(options.get("class"));
    let mut hero = Hero::new(class.expect("the option lists the classes"));
    let listed = options.get("skills").to_lowercase();
    let mut ids: Vec<&str> = listed
        .split(',')
        .map(str::trim)
        .filter(|id| !id.is_empty())
        .collect();
    ids.sort_unstable();
    ids.dedup();
    for id in ids {
        let known = content.skills.iter().map(|skill| skill.id.as_str());
        let skill = content
            .skill(id)
            .ok_or_else(|| BadOptions::unknown("skill", id, known))?;
        match &skill.grants {
            Grant::Item(item) => hero.take(content.known_item(item)),
            Grant::Attribute(attribute) => hero.raise(*attribute),
            Grant::Class(_) | Grant::World(_) => {}
        }
    }
    Ok(hero)
}

impl Game for Doors {
    type Action = Action;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;
    type Progress = Legacy;

    const ABOUT: &'static About = &about::ABOUT;
    const BOTS: &'static [BotSpec<Self>] = bots::BOTS;

    fn start(_rules: Rules, seed: Seed, options: &Options) -> Result<Self, BadOptions> {
        let difficulty = options.difficulty();
        let place = Place {
            world: content()
                .world(options.get("world"))
                .expect("the option lists the worlds"),
            depth: 1,
            step: 1,
            menace: menace(difficulty),
        };
        Ok(Self::new(
            seed,
            difficulty,
            hero_from(options)?,
            place,
            None,
        ))
    }

    fn actions(&self) -> Vec<Action> {
        let view = self.view();
        let mut actions: Vec<Action> = (0..self.room.doors.len() as u8).map(Action::Open).collect();
        actions.extend((0..self.offer.len() as u8).map(Action::Choose));
        actions.extend([Action::Rest, Action::WearBest, Action::ClearOut]);
        actions.extend(Attribute::ALL.map(Action::Raise));
        actions.extend(
            self.hero
                .pack
                .items()
                .flat_map(|item| [Action::Use(item), Action::Wear(item)]),
        );
        actions.extend(self.hero.craftable().map(Action::Craft));
        actions.extend(Slot::ALL.map(Action::TakeOff));
        actions.retain(|action| view.check(*action).is_ok());
        actions
    }

    fn apply(
        &mut self,
        _at: Millis,
        action: Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.view().check(action)?;
        self.play(action, events);
        Ok(())
    }

    fn view(&self) -> View {
        View {
            hero: self.hero.clone(),
            place: self.place,
            room: self.room.clone(),
            offer: self.offer.clone(),
            ending: self.ending,
            stage_rooms: self.stage.as_ref().map(|stage| (stage.room, stage.rooms)),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(match self.ending? {
            Ending::Transcended => self.ended(true, "transcended"),
            Ending::Keeper => self.ended(true, "became the keeper of the doors"),
            Ending::StageCleared => self.ended(true, "cleared"),
            Ending::Slain(monster) => self.ended(false, &format!("slain by {}", monster.mention())),
            Ending::Lacked(supply) => self.ended(false, &format!("lack of {supply}")),
        })
    }

    fn resign(&self) -> Outcome {
        self.ended(false, GAVE_UP)
    }

    fn digest(&self, digest: &mut Digest) {
        self.hero.digest(digest);
        digest
            .number(self.place.number())
            .number(self.rummages)
            .number(self.score());
        digest.text(&self.room.template.id);
        for foe in self.room.doors.iter().filter_map(Door::foe) {
            digest.text(&foe.monster.id);
        }
        for item in self
            .room
            .doors
            .iter()
            .filter_map(Door::prize)
            .chain(self.offer.iter().copied())
        {
            digest.text(&item.id);
        }
    }

    fn depth(&self) -> u32 {
        self.place.depth
    }

    fn report(&self) -> Report {
        deeds::report(self)
    }

    fn cheat(&mut self, id: &str, argument: &str, events: &mut Vec<Event>) -> bool {
        cheats::apply(self, id, argument, events).is_some()
    }

    fn shortcut(typed: &str) -> Option<Action> {
        Action::from_key(typed)
    }

    /// The rooms of the first depth, for a hero who takes no chute.
    fn show(rules: Rules, seed: Seed, options: &Options) -> Result<Showing, BadOptions> {
        let mut game = Self::start(rules, seed, options)?;
        let (mut rooms, mut text) = (Vec::new(), String::new());
        for step in 1..=STEPS {
            let Room { template, doors } = &game.room;
            let names: Vec<String> = doors.iter().map(Door::to_string).collect();
            text += &format!("{step:2} {}: {}\n", template.name, names.join(" | "));
            rooms.push(json!({ "step": step, "room": template.id, "doors": names }));
            game.enter(1, STEPS.min(step + 1), &mut Vec::new());
        }
        let json = json!({ "world": game.place.world.id, "rooms": rooms });
        Ok(Showing { json, text })
    }

    fn codex() -> Vec<CodexEntry> {
        codex::entries()
    }

    fn check_content() -> Vec<String> {
        check::faults()
    }

    fn sim_figures(tally: &Tally) -> Vec<Figure> {
        bots::figures(tally)
    }
}
