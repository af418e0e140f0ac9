//! An expedition as the player sees it.

use engine::content::Handle;
use engine::lean;
use grid::{BitGrid, Grid, Point, Rect};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::stage::StageView;
use crate::content::{Breed, Card, Floor, Suit};
use crate::rules::{
    Cards, Chain, Collection, Ending, Enemy, HAND_SIZE, Hero, Intent, Lying, Prompt, Refusal,
    SLOTS, Stake, Tile, floor_count,
};

#[derive(Clone, Serialize, JsonSchema)]
pub struct View {
    #[serde(serialize_with = "as_rows")]
    #[schemars(with = "Vec<String>")]
    pub map: Grid<Tile>,
    #[serde(skip)]
    pub visible: BitGrid,
    pub hero: Hero,
    /// Those in sight.
    pub enemies: Vec<Enemy>,
    /// Tiles about to be hit, by enemies out of sight too, each with the blow after the hero's armour.
    pub marks: Vec<(Point, i32)>,
    /// Something is awake and on its way, in sight or not.
    pub is_hunted: bool,
    /// Four slots, and a fifth while a card that was picked up is in it.
    pub hand: Vec<Option<Card>>,
    /// For each slot: the card cannot be played now, wherever it is aimed.
    pub useless: Vec<bool>,
    /// Sorted, as the order is a secret.
    pub draw: Vec<Card>,
    pub discards: Vec<Card>,
    /// Loot that is not in the deck.
    #[serde(rename = "pack")]
    pub spare: Vec<Card>,
    pub lying: Vec<Lying>,
    pub powers: Vec<Card>,
    /// Out of the deck until a bonfire or the next floor.
    pub resting: Vec<Card>,
    pub chain: Option<Chain>,
    /// A slot, and the turns for which its card is still held.
    pub pinned: Option<(u8, i32)>,
    pub banned: Option<(Suit, i32)>,
    pub keys: u32,
    pub can_unlock: bool,
    /// The health that the next reshuffle costs.
    pub toll: i32,
    /// The deck and the spare cards, while the hero sits at a bonfire that lets them be changed.
    pub camp: Option<Collection>,
    /// The question that must be answered before anything else is done.
    pub prompt: Option<Prompt>,
    /// Who waits in the rooms that have yet to be entered.
    pub sleepers: Vec<(Point, Handle<Breed>)>,
    pub finds: Vec<Card>,
    /// What would come home, beyond what went down, if the hero got out now.
    pub haul: Vec<Card>,
    /// In a den that is won by clearing it: the enemies left.
    pub left_to_kill: Option<u32>,
    /// Where, on the hero's map, those that must be killed can be heard: all in a den, or the boss
    /// once his door is open. Nobody should have to search rooms twice.
    pub quarry: Vec<Point>,
    /// `None` in a dungeon that has no floors, whose deck is not drafted.
    pub floor: Option<Handle<Floor>>,
    /// The number of the floor, or of a gauntlet's room, from 1, and how many there are.
    pub depth: (u8, u8),
    /// Only in a gauntlet.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage: Option<StageView>,
    /// What a drafted run has earned. Dying halves it.
    pub points: u32,
    /// The run cannot change a stash.
    #[serde(skip_serializing_if = "lean::omits")]
    pub is_on_loan: bool,
    pub turn: u32,
    pub ending: Option<Ending>,
    /// Redacted. All above is read from it, and previews are played on it.
    #[serde(skip)]
    pub(crate) game: Cards,
}

impl View {
    pub(crate) fn of(run: &Cards) -> Self {
        let game = run.without_secrets();
        let piles = &game.piles;
        let slots = if piles.hand[HAND_SIZE].is_some() {
            SLOTS
        } else {
            HAND_SIZE
        };
        let is_useless = |slot| !matches!(game.playable_card(slot), Ok(_) | Err(Refusal::NoCard));
        let waiting = (game.arenas.iter()).filter(|arena| Some(arena.bounds) != game.fight.arena);
        let marks = game.raw_marks();
        let left = game.enemies.len() as u32 + game.unseen.left;
        Self {
            map: game.known.clone(),
            visible: game.visible.clone(),
            hero: game.hero,
            enemies: game.enemies.clone(),
            marks: (marks.map(|(at, blow)| (at, game.hero.after_armour(blow)))).collect(),
            is_hunted: game.is_hunted(),
            hand: piles.hand[..slots].to_vec(),
            useless: (0..slots as u8).map(is_useless).collect(),
            draw: piles.draw.clone(),
            discards: piles.discards.clone(),
            spare: piles.spare.clone(),
            lying: piles.lying.clone(),
            powers: piles.powers.clone(),
            resting: piles.resting.clone(),
            chain: game.fight.chain,
            pinned: game.fight.pinned,
            banned: game.fight.banned,
            keys: piles.keys().count() as u32,
            can_unlock: piles.opener().is_some(),
            toll: game.toll(),
            camp: game.in_camp.then(|| piles.collection()),
            prompt: game.prompts.last().cloned(),
            sleepers: (waiting.flat_map(|arena| arena.sleepers.iter().copied())).collect(),
            finds: game.deeds.finds.clone(),
            haul: game.haul(),
            left_to_kill: (!game.course.plan.has_boss).then_some(left),
            quarry: game.quarry(),
            floor: game.floor_entry(),
            depth: match game.terms() {
                Some(terms) => (game.stage.room + 1, terms.rooms),
                None => (game.floor + 1, floor_count(game.ruleset, &game.course.plan)),
            },
            stage: StageView::of(&game),
            points: game.points(),
            is_on_loan: game.course.stake == Stake::Loan,
            turn: game.deeds.turns,
            ending: game.ending,
            game,
        }
    }

    /// Unknown beyond the edge of the map.
    pub fn tile(&self, at: Point) -> Tile {
        self.map.get(at).copied().unwrap_or(Tile::Unknown)
    }

    pub fn enemy_at(&self, at: Point) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.at == at)
    }

    pub fn sleeper_at(&self, at: Point) -> Option<Handle<Breed>> {
        let sleeper = self.sleepers.iter().find(|(bed, _)| *bed == at);
        sleeper.map(|(_, breed)| *breed)
    }

    /// A helper if there is one, and otherwise the card on top.
    pub fn lying_at(&self, at: Point) -> Option<Lying> {
        let here = self.lying.iter().filter(|lying| lying.at == at);
        here.max_by_key(|lying| lying.is_helper()).copied()
    }

    /// The room in which the fight is on.
    pub fn barred_room(&self) -> Option<Rect> {
        self.game.fight.arena
    }

    pub fn is_drafted(&self) -> bool {
        self.floor.is_some()
    }

    /// What its announced move deals if it lands, before any shield; zero if that is no attack.
    pub fn blow_of(&self, enemy: &Enemy) -> i32 {
        let blow = match enemy.intent {
            Intent::Swat => return enemy.blow(),
            Intent::Echo => self.game.echoed_damage(),
            _ => enemy.blow(),
        };
        if blow > 0 {
            self.hero.after_armour(blow)
        } else {
            0
        }
    }

    /// Every card of the deck, wherever it is now.
    pub fn deck(&self) -> Vec<Card> {
        let mut deck: Vec<Card> = self.game.piles.deck().collect();
        deck.sort_unstable();
        deck
    }

    /// Every card that the hero has.
    pub fn carried(&self) -> impl Iterator<Item = Card> {
        self.game.piles.deck().chain(self.spare.iter().copied())
    }

    /// The player's own cards, finds among them, that come home only if the hero does.
    pub fn at_risk(&self) -> Vec<Card> {
        let mut cards = self.game.belongings();
        cards.retain(|card| !card.is_sealed());
        cards
    }

    /// What sleeping at a bonfire would heal now.
    pub fn healing_of_sleep(&self) -> i32 {
        self.game.healing_of_sleep()
    }

    /// And going down a floor.
    pub fn healing_of_stairs(&self) -> i32 {
        self.game.healing_of_stairs()
    }
}

impl Cards {
    /// For a redacted copy: the tiles in sight that are about to be hit, each with the blow before armour.
    pub(crate) fn raw_marks(&self) -> impl Iterator<Item = (Point, i32)> {
        let seen = self.enemies.iter().flat_map(|enemy| {
            let tiles = enemy.intent.marks().iter();
            tiles.map(|at| (*at, enemy.blow()))
        });
        let marks = seen.chain(self.unseen.marks.iter().copied());
        marks.filter(|(at, _)| self.visible.contains(*at))
    }
}

fn as_rows<S: Serializer>(map: &Grid<Tile>, serializer: S) -> Result<S::Ok, S::Error> {
    map.map(|tile| tile.glyph()).rows().serialize(serializer)
}
