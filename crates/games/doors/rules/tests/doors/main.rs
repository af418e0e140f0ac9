mod balance;
mod fights;
mod items;
mod legacy;
mod plain_odds;
mod runs;
mod stage;
mod support;
