//! A hint or an inquest, a step at a time.

use super::spotlight::Spotlight;
use crate::content::Tile;
use crate::rules::Argument;
use crate::view::View;

/// One step of an explanation, and the tiles that it lights.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub reasoning: String,
    pub advice: String,
    pub spotlight: Spotlight,
    /// Counted from 1, and of how many.
    pub position: (usize, usize),
}

impl Page {
    pub fn new(advice: &str, target: Option<Tile>, reason: Option<&Argument>) -> Self {
        Self {
            reasoning: reason
                .map(|reason| reason.sentence.clone())
                .unwrap_or_default(),
            advice: advice.to_owned(),
            spotlight: Spotlight::new(target, reason),
            position: (1, 1),
        }
    }
}

/// A hint is its conclusion and then its premises. An inquest is the fatal press and then the safe one.
pub fn pages(view: &View) -> Vec<Page> {
    let chain = |advice: &str, target, reasons: &[Argument]| {
        let premises = reasons
            .iter()
            .skip(1)
            .map(|reason| Page::new("An earlier step; not one to press.", None, Some(reason)));
        let conclusion = Page::new(advice, target, reasons.first());
        [conclusion].into_iter().chain(premises).collect::<Vec<_>>()
    };
    let mut pages = match (&view.inquest, &view.hint) {
        (Some(inquest), _) => {
            let instead = format!("Instead: {}", inquest.instead.advice);
            let fatal = chain(&inquest.finding, Some(inquest.tile), &inquest.reasons);
            [
                fatal,
                chain(&instead, inquest.instead.target(), &inquest.instead.reasons),
            ]
            .concat()
        }
        (None, Some(hint)) => {
            let hints = [Some(&**hint), hint.closer.as_deref()]
                .into_iter()
                .flatten();
            hints
                .flat_map(|hint| chain(&hint.advice, hint.target(), &hint.reasons))
                .collect()
        }
        (None, None) => Vec::new(),
    };
    let count = pages.len();
    for (page, number) in pages.iter_mut().zip(1..) {
        page.position = (number, count);
    }
    pages
}
