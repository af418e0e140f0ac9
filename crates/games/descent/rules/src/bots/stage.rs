//! The five games' own bots, seated at Descent's stages.

use engine::sim::CAREFUL;
use engine::{Bot, BotSpec, Decision, Game, Millis, Seat, Stream};
use sweeper::{Sweeper, Tile};

use crate::content::Kind;
use crate::rules::{Action, Descent, Guest};
use crate::view::StageView;

/// The chance in a thousand that `hasty` misreads the numbers, each time that it presses a hidden tile.
const MISREADING: u32 = 60;

/// Plays one stage, and then gives `None`.
pub type StageBot = Box<dyn FnMut(&Seat<'_, Descent>) -> Option<Decision<Action>>>;

pub fn stage_bot(stage: &StageView, misreads: bool, stream: Stream) -> StageBot {
    macro_rules! seated {
        ($game:ident, $bot:expr) => {
            seat($bot, Action::$game, |run| {
                let stage = run.playing()?;
                match &stage.guest {
                    Guest::$game(game) => Some((&**game, stage.began)),
                    _ => None,
                }
            })
        };
    }
    match stage.kind {
        Kind::Crypt => seated!(Crypt, careful(stream)),
        Kind::Cards => seated!(Cards, careful(stream)),
        Kind::Doors => seated!(Doors, careful(stream)),
        Kind::Temple => seated!(Temple, careful(stream)),
        Kind::Sweeper if !misreads => seated!(Sweeper, careful(stream)),
        Kind::Sweeper => {
            let fallible = Fallible {
                prover: careful(stream.clone()),
                stream,
                free_hints: stage.briefing.modifiers.get("hints").copied().unwrap_or(0),
            };
            seated!(Sweeper, Box::new(fallible))
        }
    }
}

fn careful<G: Game>(stream: Stream) -> Box<dyn Bot<G>> {
    let spec = BotSpec::named(CAREFUL).expect("every game has a careful bot");
    (spec.make)(stream)
}

fn seat<G: Game>(
    mut bot: Box<dyn Bot<G>>,
    wrap: fn(G::Action) -> Action,
    inner: fn(&Descent) -> Option<(&G, Millis)>,
) -> StageBot {
    Box::new(move |seat| {
        let Decision { delay, action } = bot.choose(seat.within(inner)?)?;
        let action = wrap(action);
        Some(Decision { delay, action })
    })
}

/// Sweeper's bot is its proof, and never fails a hall. This one shows what slips there would cost.
struct Fallible {
    prover: Box<dyn Bot<Sweeper>>,
    stream: Stream,
    free_hints: i32,
}

impl Bot<Sweeper> for Fallible {
    fn choose(&mut self, seat: Seat<'_, Sweeper>) -> Option<Decision<sweeper::Action>> {
        let hidden = seat.view().sight.hidden;
        let mut decision = self.prover.choose(seat)?;
        if let sweeper::Action::Press(tile) = decision.action
            && hidden.contains(tile)
            && self.stream.below(1000) < MISREADING
        {
            self.free_hints -= 1;
            decision.action = if self.free_hints >= 0 {
                sweeper::Action::Hint
            } else {
                let tiles: Vec<Tile> = hidden.iter().collect();
                sweeper::Action::Press(*self.stream.pick(&tiles)?)
            };
        }
        Some(decision)
    }
}
