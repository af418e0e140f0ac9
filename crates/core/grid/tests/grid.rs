use engine::Seed;
use grid::{
    BitGrid, Dir, Grid, Lattice, Point, Search, Travel, beeline, cast_sight, distances, reachable,
};

fn is_open(map: &Grid<char>, point: Point) -> bool {
    map.get(point).is_some_and(|glyph| *glyph != '#')
}

fn sight(map: &Grid<char>, from: Point, radius: i32) -> BitGrid {
    let mut visible = BitGrid::new(map.width(), map.height());
    cast_sight(from, radius, |point| !is_open(map, point), &mut visible);
    visible
}

fn rubble(seed: u64) -> Grid<char> {
    let mut stream = Seed(seed).stream("rubble", 0);
    Grid::from_fn(13, 11, |_| if stream.percent(25) { '#' } else { '.' })
}

#[test]
fn a_pillar_casts_a_shadow_and_sight_ends_at_its_radius() {
    let map = Grid::parse(
        "........
         @.#.....
         ........",
    )
    .unwrap();
    let visible = sight(&map, Point::new(0, 1), 4);
    let drawn = Grid::from_fn(8, 3, |point| {
        if visible.contains(point) {
            map[point]
        } else {
            '?'
        }
    });
    assert_eq!(drawn.rows(), [".....???", "@.#?????", ".....???"]);
}

#[test]
fn sight_is_symmetric() {
    for map in (0..20).map(rubble) {
        let seen = Grid::from_fn(map.width(), map.height(), |from| sight(&map, from, 6));
        let open: Vec<Point> = map
            .bounds()
            .points()
            .filter(|point| is_open(&map, *point))
            .collect();
        for &a in &open {
            for &b in &open {
                assert_eq!(seen[a].contains(b), seen[b].contains(a), "{a:?} and {b:?}");
            }
        }
    }
}

#[test]
fn search_distance_map_and_flood_agree() {
    for map in (0..20).map(rubble) {
        let open = |point| is_open(&map, point);
        let goal = map.find(|glyph| *glyph == '.').unwrap();
        let steps = distances(map.width(), map.height(), [goal], open);
        let mut flooded = BitGrid::new(map.width(), map.height());
        reachable(goal, open, &mut flooded);
        let mut search = Search::new(map.width(), map.height());
        for from in map
            .bounds()
            .points()
            .filter(|from| open(*from) && *from != goal)
        {
            let route = search.nearest(from, i32::MAX, open, |point| point == goal);
            assert_eq!(route.map(|route| route.steps as u16), steps[from]);
            assert_eq!(flooded.contains(from), route.is_some());
            if let Some(dir) = beeline(from, goal, open) {
                assert_eq!(steps[from.step(dir)], Some(from.steps_to(goal) as u16 - 1));
            }
            if let Some(route) = route {
                assert_eq!(steps[from.step(route.first)], Some(route.steps as u16 - 1));
            }
        }
    }
}

#[test]
fn a_search_stops_at_its_limit() {
    let mut search = Search::new(9, 1);
    let mut within =
        |limit| search.nearest(Point::new(0, 0), limit, |_| true, |point| point.x == 4);
    assert_eq!(within(3), None);
    assert_eq!(within(4).map(|route| route.first), Some(Dir::East));
}

#[test]
fn a_set_reports_what_it_absorbs_and_ignores_points_off_the_map() {
    let (mut seen, mut visible) = (BitGrid::new(70, 3), BitGrid::new(70, 3));
    let (old, new) = (Point::new(1, 0), Point::new(69, 2));
    assert!(seen.insert(old) && visible.insert(old) && visible.insert(new));
    assert!(
        !seen.insert(old) && !seen.insert(Point::new(70, 0)) && !seen.insert(Point::new(-1, 1))
    );
    let mut added = Vec::new();
    seen.absorb(&visible, |point| added.push(point));
    assert_eq!(added, [new]);
    assert_eq!(seen.iter().collect::<Vec<_>>(), [old, new]);
}

#[test]
fn a_lattice_is_connected_by_links_between_neighbours() {
    for seed in 0..50 {
        let mut stream = Seed(seed).stream("lattice", 0);
        let mut lattice = Lattice::grow(4, 3, 11, &mut stream);
        lattice.add_loops(2, &mut stream);
        assert_eq!((lattice.cells().len(), lattice.links().len()), (11, 12));
        assert!(lattice.distances(0).iter().all(|links| *links < 11));
        for &(a, b) in lattice.links() {
            assert_eq!(lattice.cells()[a].steps_to(lattice.cells()[b]), 1);
        }
    }
}

#[test]
fn a_ragged_text_map_names_its_row() {
    let error = Grid::parse("###\r\n\r\n##").unwrap_err();
    assert_eq!(
        error.to_string(),
        "row 2 of the map is 2 tiles wide, and the first is 3"
    );
}

#[test]
fn travel_goes_round_an_obstacle_only_if_the_detour_is_short() {
    let map = Grid::parse(".....\n.###.\n.....").unwrap();
    let (from, goal) = (Point::new(0, 0), Point::new(4, 0));
    let steps_with = |longest_detour| {
        let travel = Travel {
            width: map.width(),
            height: map.height(),
            passable: |at| is_open(&map, at),
            obstacles: vec![Point::new(2, 0)],
            longest_detour,
        };
        let path = travel.path(from, goal);
        assert_eq!(path.last(), Some(&goal));
        path.len()
    };
    assert_eq!((steps_with(4), steps_with(3)), (8, 4));
    assert_eq!(
        map.nearest(goal, |glyph| *glyph == '#'),
        Some(Point::new(3, 1))
    );
}
