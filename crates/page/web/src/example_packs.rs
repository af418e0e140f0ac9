//! Our own packs, from the folder `packs`.

use engine::sources;

pub static EXAMPLE_PACKS: shell_web::ExamplePacks = &[
    sources!("../../../packs/the-hive":
        "pack.ron", "bands.ron", "boons.ron", "enemies.ron", "palette.ron", "sounds.ron", "sprites.ron",
        "templates.ron", "themes.ron", "tuning.ron", "warden.ron",
    ),
    sources!("../../../packs/black-ice": "pack.ron", "palette.ron", "path/legs.ron"),
    sources!("../../../packs/devils-bargains": "pack.ron", "items.ron", "loot.ron", "sprites.ron", "tuning.ron"),
];
