//! The answers to whatever is being asked, in the order of their number keys.

use engine::content::Handle;

use crate::content::Item;
use crate::rules::{Command, Prompt};
use crate::view::View;

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub command: Command,
    /// What it is about, if that is an item.
    pub item: Option<Handle<Item>>,
    pub name: String,
    pub sprite: String,
    /// What picking it does, in a word or three.
    pub verb: String,
}

impl Answer {
    fn about(item: Handle<Item>, command: Command, verb: &str) -> Self {
        Self {
            item: Some(item),
            ..Self::plain(&item.name, &item.sprite(), command, verb)
        }
    }

    fn plain(name: &str, sprite: &str, command: Command, verb: &str) -> Self {
        Self {
            command,
            item: None,
            name: name.to_owned(),
            sprite: sprite.to_owned(),
            verb: verb.to_owned(),
        }
    }
}

pub fn answers(view: &View) -> Vec<Answer> {
    match view.prompt() {
        None => Vec::new(),
        Some(Prompt::Nerve) => vec![
            Answer::plain("Fight on", "ui.sword", Command::FightOn, ""),
            Answer::plain("Flee", "doors.white_feather", Command::Flee, ""),
        ],
        Some(Prompt::Pick) => pick(view),
        Some(Prompt::Swap(item)) => swap(view, item),
        Some(Prompt::Camp) => stall(view),
    }
}

/// A camp's wares, and then what can be made.
pub fn stall(view: &View) -> Vec<Answer> {
    let ware = |(index, item): (u8, &Handle<Item>)| {
        Answer::about(
            *item,
            Command::Buy(index),
            &format!("Buy for {}", item.price),
        )
    };
    let products = view
        .hero
        .craftable()
        .filter(|item| !view.hero.has_the_only(*item));
    let products = products.map(|item| Answer::about(item, Command::Craft(item), "Make"));
    (0..).zip(view.wares()).map(ware).chain(products).collect()
}

fn pick(view: &View) -> Vec<Answer> {
    let offers = (0..).zip(view.offer());
    let mut answers: Vec<Answer> = offers
        .map(|(index, item)| Answer::about(*item, Command::Choose(index), "Take"))
        .collect();
    if view.check(Command::Sell).is_ok() {
        let verb = format!("Take {}", takings(view, Command::Sell));
        answers.push(Answer::plain("Coins", "ui.coin", Command::Sell, &verb));
    }
    answers
}

fn swap(view: &View, new: Handle<Item>) -> Vec<Answer> {
    let sold = |item, command| {
        Answer::about(
            item,
            command,
            &format!("Sell for {}", takings(view, command)),
        )
    };
    if !view.hero.can_put_on(new) {
        let held = view
            .hero
            .charms()
            .map(|old| sold(old, Command::Replace(old)));
        return held.chain([sold(new, Command::Sell)]).collect();
    }
    let keep = match new.slot().and_then(|slot| view.hero.worn(slot)) {
        Some(old) => Answer::about(old, Command::Sell, "Keep"),
        None => {
            let verb = format!("Take {}", takings(view, Command::Sell));
            Answer::plain("Coins", "ui.coin", Command::Sell, &verb)
        }
    };
    vec![Answer::about(new, Command::Wear(new), "Wear"), keep]
}

fn takings(view: &View, command: Command) -> i32 {
    view.preview(command)
        .map_or(0, |after| after.hero.coins - view.hero.coins)
}
