//! Games and runs behind object-safe interfaces, so that nothing else is generic over games.

use std::any::Any;

use crate::content::{ContentError, Files, Outline, Source};
use crate::record::Log;
use crate::review::{Verdict, Vitals};
use crate::sim::{self, Summary};
use crate::{
    About, BadOptions, BotSpec, Cheat, CodexEntry, Competition, Edition, EditionSpec, Game, Millis,
    Move, Options, Outcome, Pack, Progress, Record, RecordError, Refused, Report, Rules, Run,
    SavedProgress, Seed, TerminalGame, TerminalRun, UnreadableProgress, lock_achievements,
};

/// One edition of a game. Lists of games hold the newest, and [`AnyGame::under`] leads to the others.
pub trait AnyGame: TerminalGame + Send + Sync {
    fn about(&self) -> &'static About;
    fn edition(&self) -> &'static EditionSpec;
    /// Every edition of the same game, oldest first.
    fn editions(&self) -> Vec<&'static dyn AnyGame>;
    /// The same game in another edition, and under the loaded pack with this hash.
    fn named(&self, rules: Rules, pack: Option<&str>) -> Result<&'static dyn AnyGame, BadOptions>;
    /// See [`Edition::of_pack`].
    fn with_pack(&self, pack: &Pack) -> Result<&'static dyn AnyGame, ContentError>;
    fn pack(&self) -> Option<&'static Pack>;
    fn example_pack(&self) -> &'static [Source<'static>];
    /// These two are of our own tables, whatever pack is laid over them.
    fn files(&self) -> Files<'static>;
    fn outline(&self) -> Result<Outline, ContentError>;
    /// The faults of a ruleset that loads, or why it does not. All else that needs it panics in that case.
    fn check_content(&self) -> Result<Vec<String>, ContentError>;
    fn competition(&self) -> Competition;
    fn start(&self, seed: Seed, options: &Options) -> Result<Box<dyn AnyRun>, BadOptions>;
    /// Each bot's name and description.
    fn bots(&self) -> Vec<(&'static str, &'static str)>;
    /// See [`Game::REFERENCE_BOT`].
    fn reference_bot(&self) -> &'static str;
    fn codex(&self) -> Vec<CodexEntry>;
    fn cheats(&self) -> Vec<Cheat>;
    /// Writes what the player has earned into `options`.
    fn begin(&self, saved: &SavedProgress, options: &mut Options)
    -> Result<(), UnreadableProgress>;
    /// The same run with nothing at stake. Options from a link or a record must pass through this,
    /// as they may name the progress of whoever plays them.
    fn on_loan(&self, options: &Options) -> Options;
    /// See [`Progress::is_repeat`].
    fn is_repeat(&self, saved: &SavedProgress, seed: Seed) -> bool;
    /// See [`Progress::absorb`]. `takes_theirs` settles a [dispute](Progress::dispute).
    fn merge_progress(
        &self,
        ours: &SavedProgress,
        theirs: &SavedProgress,
        takes_theirs: &mut dyn FnMut(&str, [String; 2]) -> bool,
    ) -> Result<SavedProgress, UnreadableProgress>;

    fn rules(&self) -> Rules {
        self.edition().rules
    }

    /// The same game in another edition, with no pack.
    fn under(&self, rules: Rules) -> Result<&'static dyn AnyGame, BadOptions> {
        self.named(rules, None)
    }

    /// The same game as this run plays it.
    fn as_in(&self, run: &dyn AnyRun) -> Result<&'static dyn AnyGame, BadOptions> {
        self.named(run.rules(), run.options().pack())
    }

    fn pack_hash(&self) -> Option<&'static str> {
        self.pack().map(Pack::hash)
    }

    /// A record's run before its first move, in the edition that the record names.
    fn restart(&self, record: &Record) -> Result<Box<dyn AnyRun>, RecordError> {
        if record.game != self.about().id {
            return Err(RecordError::UnknownGame(record.game.clone()));
        }
        let (rules, pack) = (record.rules, record.options.pack());
        if (rules, pack) == (self.rules(), self.pack_hash()) {
            Ok(self.start(record.seed, &record.options)?)
        } else {
            self.named(rules, pack)?.restart(record)
        }
    }

    /// Replays a record in its own edition, and checks that it comes out as it claims.
    fn resume(&self, record: &Record) -> Result<Box<dyn AnyRun>, RecordError> {
        self.retrace(record, &mut |_| {})
    }

    /// The same, and shows `visit` the run at its start and after each move.
    fn retrace(
        &self,
        record: &Record,
        visit: &mut dyn FnMut(&dyn AnyRun),
    ) -> Result<Box<dyn AnyRun>, RecordError> {
        let mut run = self.restart(record)?;
        visit(&*run);
        for ((at, encoded), number) in record.log.iter().zip(1..) {
            let replayed = run.act_encoded(at, encoded);
            replayed.map_err(|cause| RecordError::Illegal { number, cause })?;
            visit(&*run);
        }
        if !run.bears_out(record) {
            return Err(RecordError::Mismatch);
        }
        Ok(run)
    }

    /// A sound record's run after so many of its [actions](Log::actions), marked as practice and with nothing at stake.
    fn take_over(&self, record: &Record, actions: usize) -> Result<Box<dyn AnyRun>, RecordError> {
        let position = record.log.position_after(actions)?;
        let since = actions.min(record.options.practice_from().unwrap_or(actions));
        let mut run = self.restart(&Record {
            options: self.on_loan(&record.options).with_practice_from(since),
            ..record.clone()
        })?;
        for ((at, encoded), number) in record.log.iter().zip(1..=position) {
            let replayed = run.act_encoded(at, encoded);
            replayed.map_err(|cause| RecordError::Illegal { number, cause })?;
        }
        Ok(run)
    }
}

/// See [`Run`] and [`Game`] for the methods that have the same names there.
pub trait AnyRun: TerminalRun + Send + Sync {
    fn about(&self) -> &'static About;
    fn edition(&self) -> &'static EditionSpec;
    fn seed(&self) -> Seed;
    fn options(&self) -> &Options;
    fn log(&self) -> &Log;
    fn outcome(&self) -> Option<&Outcome>;
    fn depth(&self) -> u32;
    fn report(&self) -> Report;
    fn is_practice(&self) -> bool;
    fn result_rows(&self) -> Vec<String>;
    /// The time that stands beside the result: that of the win, and otherwise of the last move.
    fn result_millis(&self) -> Millis;
    fn check(&self) -> u64;
    fn record(&self) -> Record;
    fn deadline(&self) -> Option<Millis>;
    fn pass_time(&mut self, now: Millis) -> bool;
    fn duplicate(&self) -> Box<dyn AnyRun>;

    /// Plays a [`Move::encode`]d move.
    fn act_encoded(&mut self, at: Millis, encoded: &[u8]) -> Result<(), Refused>;

    /// A `G::View`, for the game's own screen.
    fn view_any(&self) -> Box<dyn Any>;
    /// What the last move caused, in sentences.
    fn events_text(&self) -> Vec<String>;
    /// A `Vec<G::Event>`, for the game's own screen.
    fn events_any(&self) -> Box<dyn Any>;

    /// Judges an encoded move that is about to be played, on the redacted copy. Better moves are encoded too.
    fn judge(&self, at: Millis, encoded: &[u8]) -> Option<Verdict<Vec<u8>>>;
    /// These two are of the last move.
    fn look_back(&self) -> Option<Verdict<Vec<u8>>>;
    fn sequel(&self) -> Option<String>;
    fn is_note(&self, encoded: &[u8]) -> bool;
    fn vitals(&self) -> Vitals;

    /// See [`sim::play_out`].
    fn play_out(&mut self, bot: &str, until_depth: Option<u32>) -> Result<Summary, BadOptions>;
    /// The progress after this run; unchanged if the run has not ended.
    fn settle(&self, saved: &SavedProgress) -> Result<SavedProgress, UnreadableProgress>;
    /// The progress with what this run has earned so far; `None` if that adds nothing, or it cannot be read.
    fn keep_earnings(&self, saved: &SavedProgress) -> Option<SavedProgress>;
    /// What giving up now would destroy, in whole sentences; `None` if nothing.
    fn cost_of_giving_up(&self, saved: &SavedProgress) -> Option<String>;

    fn rules(&self) -> Rules {
        self.edition().rules
    }

    /// Whether it stands where `record` says that it ends. The words of the cause are not compared.
    fn bears_out(&self, record: &Record) -> bool {
        let claimed = record.outcome.as_ref().map(Outcome::result);
        self.check() == record.check && self.outcome().map(Outcome::result) == claimed
    }

    fn give_up(&mut self, at: Millis) -> Result<(), Refused> {
        self.act_encoded(at, &Move::<()>::GiveUp.encode())
    }
}

impl<G: Game> AnyGame for Edition<G> {
    fn about(&self) -> &'static About {
        G::ABOUT
    }

    fn edition(&self) -> &'static EditionSpec {
        self.spec()
    }

    fn editions(&self) -> Vec<&'static dyn AnyGame> {
        let editions = G::EDITIONS.iter();
        editions.map(|edition| edition as &dyn AnyGame).collect()
    }

    fn named(&self, rules: Rules, pack: Option<&str>) -> Result<&'static dyn AnyGame, BadOptions> {
        Ok(Self::named(rules, pack)?)
    }

    fn with_pack(&self, pack: &Pack) -> Result<&'static dyn AnyGame, ContentError> {
        Ok(Self::of_pack(pack)?)
    }

    fn pack(&self) -> Option<&'static Pack> {
        self.pack()
    }

    fn example_pack(&self) -> &'static [Source<'static>] {
        G::EXAMPLE_PACK
    }

    fn files(&self) -> Files<'static> {
        self.files()
    }

    fn outline(&self) -> Result<Outline, ContentError> {
        self.outline()
    }

    fn check_content(&self) -> Result<Vec<String>, ContentError> {
        Ok(G::check_content(self.load()?, self.spec()))
    }

    fn reference_bot(&self) -> &'static str {
        G::REFERENCE_BOT
    }

    fn competition(&self) -> Competition {
        G::COMPETITION
    }

    fn start(&self, seed: Seed, options: &Options) -> Result<Box<dyn AnyRun>, BadOptions> {
        Ok(Box::new(Run::under(self, seed, options)?))
    }

    fn bots(&self) -> Vec<(&'static str, &'static str)> {
        BotSpec::<G>::all()
            .map(|bot| (bot.name, bot.text))
            .collect()
    }

    fn codex(&self) -> Vec<CodexEntry> {
        G::codex(self.ruleset())
    }

    fn cheats(&self) -> Vec<Cheat> {
        G::cheats(self.ruleset())
    }

    fn begin(
        &self,
        saved: &SavedProgress,
        options: &mut Options,
    ) -> Result<(), UnreadableProgress> {
        saved.read::<G>()?.begin(self.ruleset(), options);
        Ok(())
    }

    fn on_loan(&self, options: &Options) -> Options {
        let mut lent = options.clone().without_practice();
        G::Progress::lend(&mut lent);
        lent
    }

    fn is_repeat(&self, saved: &SavedProgress, seed: Seed) -> bool {
        let progress = saved.read::<G>();
        progress.is_ok_and(|progress| progress.is_repeat(seed))
    }

    fn merge_progress(
        &self,
        ours: &SavedProgress,
        theirs: &SavedProgress,
        takes_theirs: &mut dyn FnMut(&str, [String; 2]) -> bool,
    ) -> Result<SavedProgress, UnreadableProgress> {
        let (mut kept, mut other) = (ours.read::<G>()?, theirs.read::<G>()?);
        if let Some((topic, sides)) = kept.dispute(&other)
            && takes_theirs(topic, sides)
        {
            (kept, other) = (other, kept);
        }
        kept.absorb(&other, self.ruleset());
        Ok(SavedProgress::of::<G>(&kept))
    }
}

impl<G: Game> AnyRun for Run<G> {
    fn about(&self) -> &'static About {
        G::ABOUT
    }

    fn edition(&self) -> &'static EditionSpec {
        self.edition()
    }

    fn seed(&self) -> Seed {
        self.seed()
    }

    fn options(&self) -> &Options {
        self.options()
    }

    fn log(&self) -> &Log {
        self.log()
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.outcome()
    }

    fn depth(&self) -> u32 {
        self.game().depth()
    }

    fn report(&self) -> Report {
        let mut report = self.game().report();
        if self.options().pack().is_some() {
            report.achievements.clear();
        } else if self.outcome().is_some_and(|outcome| outcome.won) {
            for id in lock_achievements(self.options().locks()) {
                if !report.achievements.contains(&id) {
                    report.achievements.push(id);
                }
            }
        }
        report
    }

    fn is_practice(&self) -> bool {
        let options = self.options();
        G::is_practice(options)
            || options.challenge().is_some()
            || options.practice_from().is_some()
    }

    fn result_rows(&self) -> Vec<String> {
        self.game().result_rows()
    }

    fn result_millis(&self) -> Millis {
        self.game().won_at().unwrap_or(self.log().millis())
    }

    fn check(&self) -> u64 {
        self.check()
    }

    fn record(&self) -> Record {
        self.record()
    }

    fn deadline(&self) -> Option<Millis> {
        self.deadline()
    }

    fn pass_time(&mut self, now: Millis) -> bool {
        self.pass_time(now)
    }

    fn duplicate(&self) -> Box<dyn AnyRun> {
        Box::new(self.clone())
    }

    fn act_encoded(&mut self, at: Millis, encoded: &[u8]) -> Result<(), Refused> {
        self.act(at, Move::decode(encoded)?)
    }

    fn view_any(&self) -> Box<dyn Any> {
        Box::new(self.game().view())
    }

    fn events_text(&self) -> Vec<String> {
        let sentences = self.events().iter().map(ToString::to_string);
        sentences.filter(|sentence| !sentence.is_empty()).collect()
    }

    fn events_any(&self) -> Box<dyn Any> {
        Box::new(self.events().to_vec())
    }

    fn judge(&self, at: Millis, encoded: &[u8]) -> Option<Verdict<Vec<u8>>> {
        let action = match Move::<G::Action>::decode(encoded).ok()? {
            Move::Play(action) => Some(action),
            Move::Deadline => None,
            Move::GiveUp | Move::Cheat { .. } => return None,
        };
        let verdict = self.game().redacted().judge(at, action.as_ref())?;
        Some(verdict.map(|action| Move::Play(action).encode()))
    }

    fn look_back(&self) -> Option<Verdict<Vec<u8>>> {
        Some(G::look_back(self.events())?.map(|action| Move::Play(action).encode()))
    }

    fn sequel(&self) -> Option<String> {
        G::sequel(self.events())
    }

    fn is_note(&self, encoded: &[u8]) -> bool {
        matches!(Move::decode(encoded), Ok(Move::Play(action)) if G::is_note(&action))
    }

    fn vitals(&self) -> Vitals {
        self.game().vitals()
    }

    fn play_out(&mut self, bot: &str, until_depth: Option<u32>) -> Result<Summary, BadOptions> {
        Ok(sim::play_out(self, BotSpec::named(bot)?, until_depth))
    }

    fn settle(&self, saved: &SavedProgress) -> Result<SavedProgress, UnreadableProgress> {
        let mut progress = saved.read::<G>()?;
        if let Some(outcome) = self.outcome() {
            progress.settle(self.game(), outcome);
        }
        Ok(SavedProgress::of::<G>(&progress))
    }

    fn keep_earnings(&self, saved: &SavedProgress) -> Option<SavedProgress> {
        let mut progress = saved.read::<G>().ok()?;
        let has_grown = progress.keep_earnings(self.game());
        has_grown.then(|| SavedProgress::of::<G>(&progress))
    }

    fn cost_of_giving_up(&self, saved: &SavedProgress) -> Option<String> {
        if self.outcome().is_some() {
            return None;
        }
        let progress = saved.read::<G>().ok()?;
        progress.cost_of_giving_up(self.game())
    }
}
