//! The split screen: the player's run beside a rival's, whether that is a friend's or a ghost's.

use engine::About;
use leptos::prelude::*;
use race::{Margin, News, Standing, Verdict};
use shell_web::parts::{Menu, Session, game_view};
use ui::{Sprite, dom};

use crate::parts::HERO;
use crate::rival::Rival;

/// The track always reaches this far beyond whoever leads.
const TRACK_AHEAD: u32 = 3;

#[derive(Clone, Copy)]
pub struct Duel {
    pub session: Session,
    pub rival: Rival,
    pub own: Memo<Standing>,
    pub news: RwSignal<News>,
    /// On a small screen, the rival's board has taken the place of the player's.
    pub is_watching: RwSignal<bool>,
}

impl Duel {
    pub fn new(session: Session, rival: Rival) -> Self {
        let own = Memo::new(move |_| {
            session.moves.track();
            session.with_run(Standing::of)
        });
        Self {
            session,
            rival,
            own,
            news: RwSignal::default(),
            is_watching: RwSignal::new(false),
        }
    }

    pub fn tell(self, news: News) {
        let before = self.news.get_untracked();
        if news == before {
            return;
        }
        if news.ending != before.ending {
            self.session.notices.notify("ui.warning", &news.ending);
        }
        if let (None, Some(verdict)) = (before.verdict, news.verdict) {
            self.decide(verdict);
        }
        self.news.set(news);
    }

    /// A run that still goes on is interrupted only by a rival who has beaten it.
    fn decide(self, verdict: Verdict) {
        let session = self.session;
        session.decide();
        let is_beaten =
            verdict == Verdict::Lost(Margin::FirstWin) && !session.is_over.get_untracked();
        if is_beaten || session.has_seen_end.get_untracked() {
            session.menu.set(Some(Menu::End));
        }
    }

    /// The rival's sprite, and the class that colours it. Tracked.
    pub fn rival_look(self) -> (&'static str, &'static str) {
        match self.news.read().foretold {
            Some(_) => ("ui.ghost", "ghost"),
            None => (HERO, "rival"),
        }
    }

    pub fn about(self) -> &'static About {
        self.session.screen.game.about()
    }

    /// `result` gives the dialog that tells who won.
    pub fn view(self, result: Callback<(), AnyView>) -> AnyView {
        let (session, screen) = (self.session, self.session.screen);
        let is_open = screen.game.competition().open_board;
        let is_shown = Memo::new(move |_| is_open || session.has_seen_end.get());
        let is_inset = move || is_open && !self.is_watching.get();
        self.announce_progress();
        game_view(session, &|stage| {
            view! {
                <div class="race-field" class:inset=is_inset class:shown=is_shown class:watching=self.is_watching>
                    {self.lane(true)}
                    {self.lane(false)}
                    {stage}
                    <Show when=move || is_shown.get()>{untrack(|| self.rival.board(screen))}</Show>
                </div>
                <Show when=move || session.menu.get() == Some(Menu::End)>{result.run(())}</Show>
            }
            .into_any()
        })
    }

    fn lane(self, is_own: bool) -> AnyView {
        let standing = move || {
            if is_own {
                self.own.get()
            } else {
                self.rival.standing.get()
            }
        };
        let (sprite, side) = if is_own {
            (HERO, "own")
        } else {
            untrack(|| self.rival_look())
        };
        let name = move || {
            if is_own {
                "You".to_owned()
            } else {
                self.news.read().name.clone()
            }
        };
        let along = move || {
            let lead = self.own.read().depth.max(self.rival.standing.read().depth);
            let passed = standing().depth.saturating_sub(1);
            format!("--along:{}%", passed * 100 / (lead + TRACK_AHEAD))
        };
        let status = move || {
            let news = self.news.read();
            let absence = if is_own { "" } else { &news.absence };
            standing().lane_status(self.about(), absence)
        };
        view! {
            <p class=format!("race-lane {side}")>
                <strong>{name}</strong>
                <span class="race-track" style=along><Sprite id=sprite idle=true /></span>
                <span class="race-status">{status}</span>
            </p>
        }
        .into_any()
    }

    /// The lanes are not live regions, as they change with every move.
    fn announce_progress(self) {
        let progress = Memo::new(move |_| self.rival.standing.read().announcement(self.about()));
        Effect::new(move |before: Option<()>| {
            let progress = progress.get();
            if before.is_some() {
                dom::announce(&format!("{}: {progress}.", self.news.read_untracked().name));
            }
        });
    }
}
