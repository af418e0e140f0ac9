//! Finished runs on their way to a server.
//!
//! A run leaves [`Account::waiting`] only when the server accepts it, or for [`Account::refused`], which
//! holds the reason until the player has seen it.

use engine::{AnyGame, Options, Record};
use profile::{Account, Career, RefusedRun, Unknown, WaitingRun};
use ranking::api::{Code, Failure, Receipt, Submission, Ticket, TicketRequest};
use serde::{Deserialize, Serialize};

use crate::eligibility;
use crate::opened::Opened;

/// What has become of a finished run. Each text is a sentence for the player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Delivery {
    Unranked(String),
    /// It would rank, but the player has not joined.
    Held,
    Sending,
    Delayed(String),
    /// With the reason that its ticket did not count, if so.
    Ranked(Receipt, Option<String>),
}

/// The run that ended last, and what has become of it. The tab keeps it over a reload.
#[derive(Clone, Serialize, Deserialize)]
pub struct LastRun {
    pub code: String,
    pub delivery: Delivery,
    ticket: Option<String>,
    daily: Option<String>,
}

impl LastRun {
    /// `career` is as it was before the run was settled, which uses up the day's first try.
    pub fn new(game: &dyn AnyGame, ended: &Opened, career: &Career, today: &str) -> Self {
        let objection = eligibility::why_unranked(game, ended, career, today);
        Self {
            code: ended.run.record().to_code(),
            delivery: objection.map_or(Delivery::Held, Delivery::Unranked),
            ticket: ended.ticket.as_ref().map(|ticket| ticket.id.clone()),
            daily: ended.daily.clone(),
        }
    }

    /// Its delivery, unless it was on its way and no longer waits: another tab may have sent it.
    pub fn known_delivery(&self, account: &Account) -> Option<Delivery> {
        let waits = account.waiting.iter().any(|run| run.code == self.code);
        (waits || !self.is_on_its_way()).then(|| self.delivery.clone())
    }

    fn is_on_its_way(&self) -> bool {
        matches!(self.delivery, Delivery::Sending | Delivery::Delayed(_))
    }

    /// Whether it was held only because the player had not joined, and they now have.
    pub fn can_queue(&self, account: &Account) -> bool {
        self.delivery == Delivery::Held && account.has_joined()
    }

    pub fn queue(&mut self, account: &mut Account) {
        if self.can_queue(account) {
            self.delivery = Delivery::Sending;
            account.queue(&self.code, self.ticket.as_deref(), self.daily.as_deref());
        }
    }

    /// Takes what `round` has just learnt of the run with this code. What stops one run stops those behind it.
    pub fn follow(&mut self, round: &Round, code: &str, delivery: Delivery) {
        let is_concerned = if round.is_cut_short() {
            self.is_on_its_way()
        } else {
            self.code == code
        };
        if is_concerned {
            self.delivery = delivery;
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum Job {
    /// For the daily with this code. If the server has issued its ticket, it takes the run only with that.
    FetchTicket(String, TicketRequest),
    Submit(Submission),
}

/// One pass over the waiting runs: oldest first and one at a time, so that a day's first try arrives first.
#[derive(Default)]
pub struct Round {
    /// The codes of runs that failed for a cause that may be theirs alone. They must not hold up the others.
    passed_over: Vec<String>,
    is_server_down: bool,
}

impl Round {
    pub fn next(&self, account: &Account, name: &str) -> Option<Job> {
        if self.is_server_down || !account.has_joined() {
            return None;
        }
        let mut waiting = account.waiting.iter();
        let run = waiting.find(|run| !self.passed_over.contains(&run.code))?;
        if let Some(request) = ticket_request(account, run) {
            return Some(Job::FetchTicket(run.code.clone(), request));
        }
        Some(Job::Submit(Submission {
            name: name.to_owned(),
            key: account.key.clone(),
            code: run.code.clone(),
            ticket: run.ticket.clone(),
        }))
    }

    /// Takes the answer to [`Job::FetchTicket`]. A run that is refused a ticket goes without.
    pub fn apply_ticket(
        &mut self,
        account: &mut Account,
        code: &str,
        answer: Result<Ticket, Failure>,
    ) -> Delivery {
        let ticket = match answer {
            Err(failure) if failure.code.is_temporary() || failure.code == Code::Internal => {
                return self.pass_over(code, &failure);
            }
            answer => answer.ok(),
        };
        if let Some(run) = account.waiting.iter_mut().find(|run| run.code == code) {
            run.awaited_ticket = None;
            run.ticket = ticket.map(|issued| issued.ticket);
        }
        Delivery::Sending
    }

    /// Takes the server's answer about the run with this code.
    pub fn apply_receipt(
        &mut self,
        account: &mut Account,
        code: &str,
        answer: Result<Receipt, Failure>,
    ) -> Delivery {
        let Some(index) = account.waiting.iter().position(|run| run.code == code) else {
            // The player has withdrawn it meanwhile.
            return answer.map_or_else(
                |failure| Delivery::Unranked(sentence(&failure)),
                |receipt| Delivery::Ranked(receipt, None),
            );
        };
        let run = &mut account.waiting[index];
        match answer {
            Ok(receipt) => {
                let ticket_fault = account.waiting.remove(index).ticket_fault;
                // A repeat spent its ticket the first time, and only the answer was lost.
                let remark = ticket_fault.filter(|_| !receipt.repeat);
                Delivery::Ranked(receipt, remark)
            }
            // It may still rank by score.
            Err(failure) if failure.code.blames_ticket() && run.ticket.is_some() => {
                run.ticket = None;
                run.ticket_fault = Some(sentence(&failure));
                Delivery::Sending
            }
            Err(failure) if is_final(failure.code) => {
                let run = account.waiting.remove(index);
                let ticket_fault = run.ticket_fault.filter(|_| failure.code == Code::Unranked);
                let reason = ticket_fault.unwrap_or_else(|| sentence(&failure));
                account.refused.push(RefusedRun {
                    code: run.code,
                    reason: reason.clone(),
                    unknown: Unknown::new(),
                });
                Delivery::Unranked(reason)
            }
            Err(failure) => self.pass_over(code, &failure),
        }
    }

    fn pass_over(&mut self, code: &str, failure: &Failure) -> Delivery {
        self.passed_over.push(code.to_owned());
        self.is_server_down = failure.code.is_temporary();
        Delivery::Delayed(sentence(failure))
    }

    /// Whether another round should follow in a while.
    pub fn has_left_runs(&self) -> bool {
        !self.passed_over.is_empty()
    }

    /// Whether this round has given up on the runs that it has not tried.
    pub fn is_cut_short(&self) -> bool {
        self.is_server_down
    }
}

fn ticket_request(account: &Account, run: &WaitingRun) -> Option<TicketRequest> {
    let date = run.awaited_ticket.clone()?;
    let record = Record::from_code(&run.code).ok()?;
    Some(TicketRequest {
        key: account.key.clone(),
        game: record.game,
        rules: Some(record.rules),
        options: Options::default(),
        daily: true,
        date: Some(date),
    })
}

/// The server has judged the run itself. Any other failure, known or not, may pass.
fn is_final(code: Code) -> bool {
    matches!(
        code,
        Code::BadRecord
            | Code::Unfinished
            | Code::Unranked
            | Code::TooLarge
            | Code::WorkLimit
            | Code::Duplicate
            | Code::DailyTried
            | Code::Banned
    )
}

/// What can be told of a run from the profile alone.
pub fn stored_delivery(account: &Account, code: &str) -> Option<Delivery> {
    if account.waiting.iter().any(|run| run.code == code) {
        return Some(Delivery::Delayed(
            "The server does not have it yet.".to_owned(),
        ));
    }
    let refused = account.refused.iter().find(|run| run.code == code)?;
    Some(Delivery::Unranked(refused.reason.clone()))
}

/// A failure's cause, with a capital and a full stop.
pub fn sentence(failure: &Failure) -> String {
    let cause = engine::text::sentence_case(failure.error.trim_end_matches('.'));
    format!("{cause}.")
}
