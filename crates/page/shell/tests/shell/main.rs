mod allowance;
mod arrival;
mod outbox;
