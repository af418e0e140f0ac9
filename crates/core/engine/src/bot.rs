//! Programs that play.

use crate::{BadOptions, Game, Millis, Outcome, Stat, Stream};

/// A player that sees what a person would.
pub trait Bot<G: Game> {
    /// `None` when it has nothing left to try, which counts as stuck. Bots never give up.
    fn choose(&mut self, seat: Seat<'_, G>) -> Option<Decision<G::Action>>;

    /// What it counted during the run, to stand beside the game's statistics.
    fn stats(&self) -> Vec<Stat> {
        Vec::new()
    }

    /// The heading under which the simulator counts this ending. The words of a cause may change, so
    /// endings are told apart by the last view.
    fn ending(&self, _seat: Seat<'_, G>, outcome: &Outcome) -> String {
        outcome.cause.clone()
    }
}

/// All that a bot may ask of a game.
pub struct Seat<'a, G> {
    game: &'a G,
    now: Millis,
}

impl<'a, G: Game> Seat<'a, G> {
    pub fn new(game: &'a G, now: Millis) -> Self {
        Self { game, now }
    }

    pub fn view(&self) -> G::View {
        self.game.view()
    }

    pub fn actions(&self) -> Vec<G::Action> {
        self.game.actions()
    }

    /// A copy to look ahead on. See [`Game::redacted`].
    pub fn redacted(&self) -> G {
        self.game.redacted()
    }

    /// The seat at a game that is being played inside this one, whose clock began at `began`.
    pub fn within<H>(&self, inner: fn(&G) -> Option<(&H, Millis)>) -> Option<Seat<'a, H>> {
        let (game, began) = inner(self.game)?;
        let now = self.now - began;
        Some(Seat { game, now })
    }

    /// The time of the last move.
    pub fn now(&self) -> Millis {
        self.now
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision<A> {
    /// How long a person would have taken over it.
    pub delay: Millis,
    pub action: A,
}

pub struct BotSpec<G: Game> {
    pub name: &'static str,
    pub text: &'static str,
    /// Makes the bot for one run. The stream is its own, apart from the rules'.
    pub make: fn(Stream) -> Box<dyn Bot<G>>,
}

impl<G: Game> BotSpec<G> {
    const RANDOM: &'static Self = &Self {
        name: "random",
        text: "picks any legal action",
        make: |stream| Box::new(RandomBot(stream)),
    };

    /// The game's own bots, then the engine's `random` unless the game has its own.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        let has_random = G::BOTS.iter().any(|bot| bot.name == Self::RANDOM.name);
        G::BOTS.iter().chain((!has_random).then_some(Self::RANDOM))
    }

    pub fn named(name: &str) -> Result<&'static Self, BadOptions> {
        let found = Self::all().find(|bot| bot.name.eq_ignore_ascii_case(name));
        found.ok_or_else(|| BadOptions::unknown("bot", name, Self::all().map(|bot| bot.name)))
    }
}

struct RandomBot(Stream);

impl<G: Game> Bot<G> for RandomBot {
    fn choose(&mut self, seat: Seat<'_, G>) -> Option<Decision<G::Action>> {
        let action = self.0.pick(&seat.actions())?.clone();
        Some(Decision { delay: 500, action })
    }
}
