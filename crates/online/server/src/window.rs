//! Some rows of one board.

use ranking::Board;
use ranking::api::{Entry, Scores};

use crate::store::{Row, Store, Stored};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Window {
    pub board: Board,
    pub offset: u32,
    pub limit: u32,
}

impl Window {
    pub(crate) async fn read(&self, store: &dyn Store) -> Stored<Scores> {
        let page = store.page(&self.board, self.offset, self.limit).await?;
        let ranked = |(row, number): (Row, u32)| entry(self.offset + number, row);
        Ok(Scores {
            board: self.board.clone(),
            total: page.total,
            entries: page.rows.into_iter().zip(1..).map(ranked).collect(),
            you: None,
        })
    }
}

pub(crate) fn entry(rank: u32, row: Row) -> Entry {
    Entry {
        rank,
        name: row.name,
        score: row.score,
        millis: row.millis,
        run: row.run.into(),
    }
}
