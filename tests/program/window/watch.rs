use super::desktop::*;

fn is_water([red, green, blue]: [u8; 3]) -> bool {
    green < 150 && blue > 150 && blue.saturating_sub(red) > 100
}

#[test]
fn the_timeline_moves_the_water_and_the_window_exports_the_view() {
    let mut desktop = Desktop::new();
    // The forge has no blue in its backdrop, which would count as water.
    desktop.write("level.ron", r#"Level(name: "Hall", theme: "ember", floors: [["S.....", "......", ".....E"]])"#);
    desktop.start(&["watch", "level.ron"]);
    desktop.keys("End");
    desktop.wait_for("the route", |desktop| desktop.count(SCENE, is_route) > 500);
    desktop.keys("Home");
    desktop.wait_for("dry ground", |desktop| desktop.count(SCENE, |pixel| is_route(pixel) || is_water(pixel)) < 50);
    desktop.keys("Right Right Right");
    desktop.wait_for("water", |desktop| desktop.count(SCENE, is_water) > 5000);

    desktop.keys("x Return Return");
    let path = desktop.path("home/pictures/hall.png");
    desktop.wait_for("the picture", |_| path.exists());
    // Three minutes of water, and no route yet.
    let picture = image::open(&path).unwrap().into_rgb8();
    let count = |test: fn([u8; 3]) -> bool| picture.pixels().take(WIDTH * 640).filter(|pixel| test(pixel.0)).count();
    assert_eq!(picture.dimensions(), (1280, 720));
    assert!(count(is_water) > 5000 && count(is_route) < 50);
}

fn is_amber(pixel: [u8; 3]) -> bool {
    pixel == [240, 168, 48]
}

#[test]
fn presenting_steps_through_the_code_and_the_route_is_then_followed() {
    const CODE: [usize; 4] = [820, 60, 1270, 330];
    const TAKEN_CARD: [usize; 4] = [18, 535, 100, 615];

    let mut desktop = Desktop::new();
    desktop.write("level.ron", r#"Level(floors: [["S.....", "......", ".....E"]])"#);
    desktop.start(&["watch", "level.ron"]);
    desktop.keys("Home p Home");
    desktop.wait_for("a lit line", |desktop| {
        desktop.count(CODE, is_amber) > 5000 && desktop.count(TAKEN_CARD, is_amber) < 1000
    });
    desktop.keys("Right");
    desktop.wait_for("a card to be taken", |desktop| desktop.count(TAKEN_CARD, is_amber) > 3000);
    desktop.keys("Escape Home t");
    desktop.wait_for("the route, before any search has found it", |desktop| {
        desktop.count(CODE, is_amber) < 1000 && desktop.count(SCENE, is_route) > 500
    });
    assert_eq!(desktop.read("out"), "");
}
