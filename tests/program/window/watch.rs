use super::desktop::*;

fn is_water([red, green, blue]: [u8; 3]) -> bool {
    red < 100 && green < 150 && blue > 150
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
    desktop.wait_for("the picture", |desktop| {
        desktop.keys("Return");
        desktop.path("home/pictures/hall.png").exists()
    });
}
