//! Meeting in a room: a [`Rendezvous`]'s tasks, as the link's commands and events.

use super::command::{Command, PeerCommand};
use super::connection::Connection;
use super::event::{Event, Trouble};
use crate::handshake::{Progress, Step};
use crate::relay::Reach;
use crate::rendezvous::{Rendezvous, Task, Time};

pub(super) fn take_tasks(rendezvous: &mut Rendezvous, connection: &mut Connection, time: Time) {
    for task in rendezvous.take_tasks(time) {
        let commands = &mut connection.commands;
        match task {
            Task::Open(relay) => commands.push_back(Command::OpenRelay(relay)),
            Task::Send(relay, text) => commands.push_back(Command::SendToRelay(relay, text)),
            Task::Close(relay) => commands.push_back(Command::CloseRelay(relay)),
            Task::Tell(reach) => report_reach(connection, reach),
            Task::Step(step) => take_step(connection, step),
        }
    }
}

fn report_reach(connection: &mut Connection, reach: Reach) {
    connection.report(match reach {
        Reach::Listening => Event::Waiting,
        Reach::Trying => return,
        Reach::Busy => Event::Trouble(Trouble::Busy),
        Reach::Refused(reason) => Event::Trouble(Trouble::Refused(reason)),
        Reach::Nothing => Event::Trouble(Trouble::NoRelay),
    });
}

fn take_step(connection: &mut Connection, step: Step) {
    match step {
        Step::Offer => connection.replace(None),
        Step::Answer(offer) => connection.replace(Some(offer)),
        Step::Accept(answer) => connection.command(PeerCommand::Accept(answer)),
        Step::AddCandidates(fresh) => connection.command(PeerCommand::AddCandidates(fresh)),
        Step::Tell(progress) => report_progress(connection, progress),
        // The rendezvous sends these itself.
        Step::Publish(_) => {}
    }
}

fn report_progress(connection: &mut Connection, progress: Progress) {
    match progress {
        Progress::Connecting => connection.report(Event::Connecting),
        Progress::NobodyThere => connection.report(Event::Trouble(Trouble::NobodyThere)),
        Progress::NoRoute => connection.report_no_route(),
        Progress::RoomFull => connection.report(Event::Trouble(Trouble::RoomFull)),
        Progress::OtherVersion => connection.report(Event::Trouble(Trouble::OtherVersion)),
    }
}
