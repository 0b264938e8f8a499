use super::desktop::*;

fn is_water([red, green, blue]: [u8; 3]) -> bool {
    green < 150 && blue > 150 && blue.saturating_sub(red) > 100
}

#[test]
fn the_timeline_moves_the_water_and_the_window_exports_the_view() {
    const ABOVE_THE_TIMELINE: [usize; 4] = [0, 110, 920, 600];
    let mut desktop = Desktop::new();
    desktop.write("level.ron", r#"Level(name: "Hall", floors: [["S.....", "......", ".....E"]])"#);
    desktop.start(&["watch", "level.ron"]);
    desktop.keys("End");
    desktop.wait_for("the route", |desktop| desktop.count(ABOVE_THE_TIMELINE, is_route) > 500);
    desktop.keys("Home");
    desktop.wait_for("dry ground", |desktop| {
        desktop.count(ABOVE_THE_TIMELINE, |pixel| is_route(pixel) || is_water(pixel)) < 50
    });
    desktop.keys("Right Right Right");
    desktop.wait_for("water", |desktop| desktop.count(ABOVE_THE_TIMELINE, is_water) > 5000);

    desktop.keys("x");
    desktop.wait_for_dialog(true);
    desktop.keys("Return");
    desktop.wait_for_file_dialog();
    desktop.keys("Return");
    let path = desktop.path("home/pictures/hall.png");
    desktop.wait_for("the picture", |_| path.exists());
    // Three minutes of water, and no route yet.
    let picture = image::open(&path).unwrap().into_rgb8();
    let count = |test: fn([u8; 3]) -> bool| picture.pixels().take(WIDTH * 640).filter(|pixel| test(pixel.0)).count();
    assert_eq!(picture.dimensions(), (1280, 720));
    assert!(count(is_water) > 5000 && count(is_route) < 50);
}
