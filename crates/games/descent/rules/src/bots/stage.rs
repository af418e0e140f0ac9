//! The games' own bots, seated at a host's stages.

use engine::sim::CAREFUL;
use engine::{Bot, BotSpec, Decision, Game, Millis, Seat, Stream};

use super::HASTY;
use crate::content::Kind;
use crate::rules::{Action, Guest, Host};

/// Plays one stage, and then gives `None`.
pub type StageBot<H> = Box<dyn FnMut(&Seat<'_, H>) -> Option<Decision<Action>>>;

pub fn stage_bot<H: Host>(kind: Kind, errs: bool, stream: Stream) -> StageBot<H> {
    let name = match (errs, kind) {
        (false, _) => CAREFUL,
        // Temple's own `hasty` is far quicker than a fair player, and lava tuned to it would catch most people.
        (true, Kind::Temple) => "casual",
        (true, _) => HASTY,
    };
    macro_rules! seated {
        ($game:ident) => {
            seat(player(name, stream), Action::$game, |run: &H| {
                match run.guest()? {
                    (Guest::$game(game), began) => Some((&**game, began)),
                    _ => None,
                }
            })
        };
    }
    match kind {
        Kind::Crypt => seated!(Crypt),
        Kind::Cards => seated!(Cards),
        Kind::Doors => seated!(Doors),
        Kind::Sweeper => seated!(Sweeper),
        Kind::Temple => seated!(Temple),
        Kind::Finale => seated!(Finale),
    }
}

fn player<G: Game>(name: &str, stream: Stream) -> Box<dyn Bot<G>> {
    let spec = BotSpec::<G>::named(name).expect("the game has this bot");
    (spec.make)(stream)
}

fn seat<H: Host, G: Game>(
    mut bot: Box<dyn Bot<G>>,
    wrap: fn(G::Action) -> Action,
    inner: fn(&H) -> Option<(&G, Millis)>,
) -> StageBot<H> {
    Box::new(move |seat| {
        let Decision { delay, action } = bot.choose(seat.within(inner)?)?;
        let action = wrap(action);
        Some(Decision { delay, action })
    })
}
