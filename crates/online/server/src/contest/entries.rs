//! The rules by which a player's entry changes.

use std::cmp::Reverse;

use ranking::api::Code;
use ranking::contest::MOST_PLAYERS;

use crate::calendar::Timestamp;
use crate::fault::Answer;
use crate::store::{Best, Denied, Entrant, Entry, Put, Store, Try};
use crate::{Fault, Id};

/// Changes an entry, and does so again if another change came first. An error changes nothing.
pub(crate) async fn amend<T>(
    store: &dyn Store,
    contest: Id,
    entrant: Id,
    change: impl Fn(&mut Entry) -> Answer<T>,
) -> Answer<T> {
    loop {
        let held = store.entry(contest, entrant).await?;
        let before = held.unwrap_or_else(|| Entry::blank(contest, entrant));
        let mut after = before.clone();
        let result = change(&mut after)?;
        if after == before {
            return Ok(result);
        }
        after.entrant.revision += 1;
        match store.put_entry(&after, MOST_PLAYERS).await? {
            Put::Done => return Ok(result),
            Put::Stale => {}
            Put::Full => {
                let cause = format!("this contest has {MOST_PLAYERS} players already");
                return Err(Fault::new(Code::Full, cause));
            }
            Put::NoContest => return Err(no_contest()),
        }
    }
}

pub(crate) fn no_contest() -> Fault {
    Fault::new(Code::NotFound, "there is no such contest on this server")
}

impl Best {
    /// The least is the best.
    pub(crate) fn order(&self) -> (Reverse<u32>, Timestamp) {
        (Reverse(self.score), self.sent)
    }
}

impl Entry {
    fn blank(contest: Id, id: Id) -> Self {
        let entrant = Entrant {
            contest,
            id,
            revision: 0,
            tries: Vec::new(),
            best: None,
            cleared: 0,
            is_barred: false,
        };
        Self {
            entrant,
            code: None,
        }
    }

    /// The ticket of the try with this number, or of the next.
    pub(crate) fn begin_try(
        &mut self,
        number: Option<u32>,
        most: u32,
        now: Timestamp,
    ) -> Answer<Id> {
        self.check_welcome()?;
        let tries = &mut self.entrant.tries;
        let index = number.and_then(|number| number.checked_sub(1));
        match index.and_then(|index| tries.get(index as usize)) {
            Some(Try {
                run: None, ticket, ..
            }) => return Ok(*ticket),
            Some(_) => return Err(Denied::TicketUsed.into()),
            None if tries.len() >= most as usize => {
                return Err(Fault::new(
                    Code::NoTriesLeft,
                    "this key has had all its tries",
                ));
            }
            None => {}
        }
        let ticket = Id::random();
        tries.push(Try {
            ticket,
            issued: now,
            run: None,
        });
        Ok(ticket)
    }

    pub(crate) fn try_with(&mut self, ticket: Id) -> Answer<&mut Try> {
        self.check_welcome()?;
        let found = self
            .entrant
            .tries
            .iter_mut()
            .find(|held| held.ticket == ticket);
        found.ok_or_else(no_ticket)
    }

    /// Sending the same run again changes nothing.
    pub(crate) fn end_try(&mut self, ticket: Id, run: Id, result: &Best, code: &str) -> Answer<()> {
        match self.try_with(ticket)?.run.replace(run) {
            None => self.offer(result, code),
            Some(earlier) if earlier == run => {}
            Some(_) => return Err(Denied::TicketUsed.into()),
        }
        Ok(())
    }

    fn offer(&mut self, result: &Best, code: &str) {
        let Entrant {
            best,
            cleared,
            is_barred,
            ..
        } = &mut self.entrant;
        let is_better = best
            .as_ref()
            .is_none_or(|best| result.order() < best.order());
        if is_better && result.sent > *cleared && !*is_barred {
            (*best, self.code) = (Some(result.clone()), Some(code.to_owned()));
        }
    }

    /// Removes the row, its name and its run, if it is from before then. The tries stay spent.
    pub(crate) fn clear(&mut self, until: Timestamp) {
        self.entrant.cleared = self.entrant.cleared.max(until);
        if self
            .entrant
            .best
            .take_if(|best| best.sent <= until)
            .is_some()
        {
            self.code = None;
        }
    }

    pub(crate) fn bar(&mut self) {
        self.entrant.is_barred = true;
        (self.entrant.best, self.code) = (None, None);
    }

    /// Takes in the same entrant from a backup. What either side has removed stays removed.
    pub(crate) fn merge(&mut self, Self { entrant, code }: &Self) {
        for theirs in &entrant.tries {
            let tries = &mut self.entrant.tries;
            match tries.iter_mut().find(|ours| ours.ticket == theirs.ticket) {
                Some(ours) => ours.run = ours.run.or(theirs.run),
                None => tries.push(theirs.clone()),
            }
        }
        self.clear(entrant.cleared);
        if entrant.is_barred {
            self.bar();
        }
        if let (Some(best), Some(code)) = (&entrant.best, code) {
            self.offer(best, code);
        }
    }

    fn check_welcome(&self) -> Answer<()> {
        match self.entrant.is_barred {
            true => Err(Fault::new(
                Code::Banned,
                "the organiser has removed this key from the contest",
            )),
            false => Ok(()),
        }
    }
}

pub(crate) fn no_ticket() -> Fault {
    Fault::new(
        Code::TicketMismatch,
        "a run needs a ticket that this contest gave to this key",
    )
}
