//! The sentences that say what giving up would cost.

use crate::content::Card;

/// `unmerged` were made at home out of cards that will not come back.
pub fn write(destroyed: Vec<Card>, unmerged: Vec<Card>) -> Option<String> {
    let mut sentences = Vec::new();
    match destroyed.len() {
        0 => {}
        1 => sentences.push(format!(
            "You will lose the one unsealed card that you carry: {}.",
            list(destroyed)
        )),
        count => sentences.push(format!(
            "You will lose the {count} unsealed cards that you carry: {}.",
            list(destroyed)
        )),
    }
    if !unmerged.is_empty() {
        sentences.push(format!(
            "At home, {} will be taken apart, and you keep the parts that were not lost.",
            list(unmerged)
        ));
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// As in "Knife ×2, Bolt II and Salve".
fn list(cards: Vec<Card>) -> String {
    let mut cards: Vec<Card> = cards
        .into_iter()
        .map(|card| card.with_seal(false))
        .collect();
    cards.sort();
    let name = |stack: &[Card]| match stack.len() {
        1 => stack[0].name(),
        count => format!("{} ×{count}", stack[0].name()),
    };
    let names: Vec<String> = cards.chunk_by(Card::eq).map(name).collect();
    match names.as_slice() {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}
