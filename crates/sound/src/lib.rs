//! Internal to Undercroft: the pattern language, scores and effect recipes.
