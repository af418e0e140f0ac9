//! The first expedition's lessons, each given when its subject comes up.

use crate::rules::{Event, Intent, Tile};
use crate::view::View;

type Lesson = (&'static str, bool, &'static str);

/// The id and the line of each lesson that is due after `events`.
pub fn due_lessons(
    events: &[Event],
    view: &View,
    is_stage: bool,
    is_touch: bool,
) -> Vec<(&'static str, &'static str)> {
    let moment = Moment {
        events,
        view,
        is_touch,
    };
    let lessons = if view.is_drafted() {
        [moment.of_fights(), moment.of_drafts()].concat()
    } else {
        [moment.of_one_dungeon(is_stage), moment.of_fights()].concat()
    };
    let due = lessons.into_iter().filter(|(_, is_due, _)| *is_due);
    due.map(|(id, _, line)| (id, line)).collect()
}

struct Moment<'a> {
    events: &'a [Event],
    view: &'a View,
    is_touch: bool,
}

impl Moment<'_> {
    fn by_input(&self, touch: &'static str, keys: &'static str) -> &'static str {
        if self.is_touch { touch } else { keys }
    }

    fn sees(&self, tile: Tile) -> bool {
        self.view
            .visible
            .iter()
            .any(|at| self.view.tile(at) == tile)
    }

    fn has(&self, test: fn(&Event) -> bool) -> bool {
        self.events.iter().any(test)
    }

    fn of_fights(&self) -> Vec<Lesson> {
        let view = self.view;
        let mut plays = view.slots().flat_map(|slot| view.plays(slot));
        let can_hit = !view.enemies.is_empty() && plays.any(|(_, first)| !first.hits.is_empty());
        let is_cornered = view.is_hunted && view.loss_at(view.hero.at).health > 0;
        let play = self.by_input(
            "Drag a card onto the enemy, or tap the card and then the enemy.",
            "Drag a card onto the enemy, or raise it with {C} and press {Enter}.",
        );
        let marks = "Marked tiles are hit next turn. Step off them.";
        let penned = "No step gets you off the marks. Leap, guard, stun or kill.";
        let is_marked = |at| view.marks.iter().any(|(mark, _)| *mark == at);
        let mut ways_out = view
            .hero
            .at
            .neighbours()
            .into_iter()
            .filter(|at| view.game.is_free(*at));
        let is_penned = is_marked(view.hero.at) && ways_out.all(is_marked);
        let intent = "The icon over an enemy is its next move, with the damage.";
        let discard = "No card fits? Drop one on the discard pile to draw another.";
        let toll = "The deck is nearly out. Reshuffling costs health, more each time.";
        vec![
            ("play", can_hit, play),
            ("marks", !view.marks.is_empty() && !is_penned, marks),
            ("penned", is_penned, penned),
            ("intent", is_cornered, intent),
            ("discard", is_cornered && !can_hit, discard),
            ("toll", view.draw.len() == 1, toll),
        ]
    }

    fn of_drafts(&self) -> Vec<Lesson> {
        let view = self.view;
        let can_follow = view.slots().any(|slot| view.link(slot) > 1);
        let is_at_hand = |at| view.hero.at.steps_to(at) <= 2 && view.enemy_at(at).is_none();
        let can_gather = view
            .lying
            .iter()
            .any(|card| !card.is_helper() && is_at_hand(card.at));
        let announces =
            |test: fn(&Intent) -> bool| view.enemies.iter().any(|enemy| test(&enemy.intent));
        let meddles = announces(|intent| {
            use Intent::{Curse, Echo, Forbid, Pin, Snatch};
            matches!(intent, Curse(_) | Echo | Forbid(_) | Pin(_) | Snatch(_))
        });
        let door = self.by_input(
            "Tap a door to go in, or the compass to find one.",
            "Walk into a door, or press {E} to find one.",
        );
        let meddling = self.by_input(
            "That enemy is after your cards. Tap it to see how.",
            "That enemy is after your cards. Press {I} to see how.",
        );
        let chain = "Glowing cards follow suit: the second pays a bonus, the third twice.";
        let gather = "Step on a fallen card to take it back. That takes no turn.";
        let fade = "A third of your shield fades each turn. Guard when a blow is coming.";
        let cleared = "A cleared room gives back every card for nothing.";
        let pit = "Push or pull an enemy into a pit, and it is gone.";
        let fire = "Use the bonfire before the boss: you will not pass it again.";
        let is_quiet = !view.is_hunted && view.prompt.is_none();
        vec![
            ("door", view.turn == 0 && view.stage.is_none(), door),
            ("chain", can_follow, chain),
            ("gather", can_gather, gather),
            ("fade", view.hero.shield > 0, fade),
            ("meddling", meddles, meddling),
            (
                "cleared",
                self.has(|event| matches!(event, Event::Cleared)),
                cleared,
            ),
            ("pit", view.is_hunted && self.sees(Tile::Pit), pit),
            ("fire", is_quiet && self.sees(Tile::Bonfire), fire),
        ]
    }

    fn of_one_dungeon(&self, is_stage: bool) -> Vec<Lesson> {
        let has_looted = self.has(|event| matches!(event, Event::OpenedChest(_)));
        let is_at_leisure = !is_stage && self.view.enemies.is_empty();
        let walk = self.by_input(
            "Tap where you want to go. Tap a chest to open it.",
            "Arrows or a click move you. Walk into a chest to open it.",
        );
        let explore = self.by_input(
            "Finds join your deck. Now tap the compass to explore.",
            "Finds join your deck. Now look round, or press {E} to explore.",
        );
        let bonfire = "A bonfire burns once: it heals you and returns your discards.";
        let ladder = "A ladder takes your loot home. Die, and only sealed cards are kept.";
        let lair = "The Dealer waits behind the skull door. Rest before you knock.";
        vec![
            ("move", self.view.turn == 0, walk),
            ("explore", is_at_leisure && has_looted, explore),
            ("bonfire", self.sees(Tile::Bonfire), bonfire),
            ("ladder", self.sees(Tile::Ladder), ladder),
            ("lair", self.sees(Tile::LairDoor), lair),
        ]
    }
}
