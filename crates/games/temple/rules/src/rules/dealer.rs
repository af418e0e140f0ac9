//! Choosing each chamber's board. It depends on the seed alone, never on how the last was played.

use std::collections::BTreeSet;

use engine::content::Handle;
use engine::{Seed, Stream};
use rush::{Board, Filter, Library, Special};

use super::deal::Deal;
use super::variation;
use crate::content::{Recipe, Ruleset, Slack, Source, SpecialStone, Stones};

/// The purpose of each gate's random stream.
const STREAMS: [&str; 2] = ["chamber", "hard chamber"];
/// A board with special stones may be this many cells off its crowding for each move off its par.
const CELLS_TO_A_MOVE: u8 = 4;
/// Beyond this slack a plain board is dealt instead.
const MOST_SPECIAL_SLACK: u8 = 24;

/// Deals the cycle's chambers in order, and none twice.
#[derive(Clone)]
pub(crate) struct Dealer {
    seed: Seed,
    /// The position of the next chamber, counted from 0 through all cycles.
    next: u32,
    last: Vec<Deal>,
    dealt: BTreeSet<Board>,
}

/// One gate's board, as it is asked for.
struct Request<'a> {
    ruleset: &'a Ruleset,
    recipe: &'a Recipe,
    /// Counted from 0, the quick one first.
    gate: usize,
    /// A hard gate's par is above that of the quick one beside it.
    least_par: u32,
}

impl Dealer {
    pub fn new(seed: Seed, first_position: u32) -> Self {
        Self {
            seed,
            next: first_position,
            last: Vec::new(),
            dealt: BTreeSet::new(),
        }
    }

    /// One that stands at the same chamber, and knows nothing else.
    pub fn redacted(&self) -> Self {
        Self::new(Seed(0), self.next)
    }

    /// How many chambers have been dealt.
    pub fn position(&self) -> u32 {
        self.next
    }

    /// The board behind each gate of the next chamber.
    pub fn deal(&mut self, ruleset: &Ruleset) -> Vec<Deal> {
        let step = &ruleset.cycle[(self.next % ruleset.cycle_length()) as usize];
        let mut deals: Vec<Deal> = Vec::new();
        for (gate, recipe) in step.recipes.iter().enumerate() {
            let deal = self.fill(&Request {
                ruleset,
                recipe,
                gate,
                least_par: deals.last().map_or(0, |quick| quick.par + 1),
            });
            self.dealt.insert(deal.board.relabelled());
            deals.push(deal);
        }
        self.last.clone_from(&deals);
        self.next += 1;
        deals
    }

    /// Other boards for the chamber that was just dealt.
    pub fn deal_again(&mut self, ruleset: &Ruleset) -> Vec<Deal> {
        self.next -= 1;
        self.deal(ruleset)
    }

    fn fill(&self, request: &Request<'_>) -> Deal {
        let recipe = request.recipe;
        let mut stream = self.seed.stream(STREAMS[request.gate], self.next);
        let is_first_cycle = self.cycle(request) == 0;
        let found = match recipe.source {
            Source::Echo => self.echo(request, &mut stream),
            Source::Lesson if is_first_cycle => self.lesson(request, &mut stream),
            Source::Lesson | Source::Library => None,
        };
        let mut deal = found
            .or_else(|| self.special(request, &mut stream))
            .unwrap_or_else(|| self.plain(request, &mut stream));
        if is_first_cycle && deal.variation == (recipe.source == Source::Echo) {
            deal.idea = recipe.idea;
        }
        deal.wants_gem = stream.percent(recipe.gem);
        deal
    }

    fn echo(&self, request: &Request<'_>, stream: &mut Stream) -> Option<Deal> {
        let varied = variation::vary(self.last.get(request.gate)?, request.least_par, stream)?;
        self.is_new(&varied.board).then_some(varied)
    }

    fn lesson(&self, request: &Request<'_>, stream: &mut Stream) -> Option<Deal> {
        let stone = *self.taught(request).last()?;
        let lesson = stream.pick(&stone.get().lessons[request.gate])?;
        Some(Deal::fixed(lesson))
    }

    fn special(&self, request: &Request<'_>, stream: &mut Stream) -> Option<Deal> {
        let specials = self.specials(request, stream);
        if specials.is_empty() {
            return None;
        }
        (0..=MOST_SPECIAL_SLACK).find_map(|filled| {
            let par = filled / CELLS_TO_A_MOVE;
            let filter = self.filter(request, Slack { par, filled });
            let filter = filter.moves(request.least_par..).specials(&specials);
            self.unseen(Library::special(), &filter, stream)
        })
    }

    fn plain(&self, request: &Request<'_>, stream: &mut Stream) -> Deal {
        for least_par in [request.least_par, 0] {
            for slack in 0..=u8::MAX {
                let (par, filled) = (slack, slack);
                let filter = self.filter(request, Slack { par, filled });
                let filter = filter.moves(least_par..);
                if let Some(deal) = self.unseen(request.ruleset.library(), &filter, stream) {
                    return deal;
                }
            }
        }
        unreachable!("the library outlasts the longest record")
    }

    fn specials(&self, request: &Request<'_>, stream: &mut Stream) -> Vec<Special> {
        let wanted = match request.recipe.stones {
            Stones::Plain => return Vec::new(),
            Stones::Newest | Stones::Any => 1,
            Stones::Two => 2,
        };
        let mut taught = self.taught(request);
        if request.recipe.stones != Stones::Newest || self.cycle(request) > 0 {
            stream.shuffle(&mut taught);
        }
        let newest_first = taught.iter().rev();
        newest_first.take(wanted).map(|stone| stone.rule).collect()
    }

    /// The kinds of stone that have had their lesson by this chamber. Each run has its own order.
    fn taught(&self, request: &Request<'_>) -> Vec<Handle<SpecialStone>> {
        let mut stones = request.ruleset.special_stones().to_vec();
        self.seed.stream("stones", 0).shuffle(&mut stones);
        let so_far = request.ruleset.cycle.iter().take(self.next as usize + 1);
        stones.truncate(so_far.filter(|step| step.is_lesson()).count());
        stones
    }

    fn unseen(&self, library: &Library<'_>, filter: &Filter, stream: &mut Stream) -> Option<Deal> {
        let count = library.count(filter);
        let first = stream.below(count.max(1));
        let puzzle = (0..count)
            .filter_map(|offset| library.nth(filter, (first + offset) % count))
            .find(|puzzle| self.is_new(&puzzle.board))?;
        Some(Deal::plain(puzzle.board, puzzle.moves))
    }

    fn filter(&self, request: &Request<'_>, slack: Slack) -> Filter {
        let par_per_cycle = request.ruleset.numbers.par_per_cycle;
        let cycle = self.cycle(request);
        request.recipe.filter(cycle, par_per_cycle, slack)
    }

    fn cycle(&self, request: &Request<'_>) -> u32 {
        self.next / request.ruleset.cycle_length()
    }

    fn is_new(&self, board: &Board) -> bool {
        !self.dealt.contains(&board.relabelled())
    }
}
