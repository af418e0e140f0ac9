mod drops;
mod ghosts;
mod heats;
mod hostile;
mod lobby;
mod pair;
mod verdicts;
