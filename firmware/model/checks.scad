// Each check draws what is wrong with the tray, so a sound tray draws nothing.
// Run one with: openscad -D 'check="leads"' -o wrong.stl firmware/model/checks.scad

include <tray.scad>

part = "none";
check = "";

lead_clearance = 1;  // between the leads of two sensors
thinnest = 0.8;      // two lines of a 0.4 mm nozzle
hair = 0.01;         // lifts a part off the one that it rests on

module sensors() each_pocket() seated() each_sensor() sensor();

// Wherever in its pocket it may lie, and a little lower than the floor lets it.
module dice(sunk) each_pocket()
  translate([0, 0, floor_height - sunk]) linear_extrude(die) square(pocket - hair, center = true);

module between_neighbours() for (a = [0:3], b = [a + 1:4]) intersection() {
  at_sensor(a) children();
  at_sensor(b) children();
}

// What a nozzle can't draw of a layer. The allowance is for the tips of corners.
module too_thin() difference() {
  children();
  offset(thinnest / 2 + 0.2) offset(-thinnest / 2) children();
}

if (check == "sensors") between_neighbours() sensor();
if (check == "leads") between_neighbours() sensor_leads(lead_clearance / 2);
if (check == "base") intersection() { base(); sensors(); }
if (check == "dice") {
  intersection() { dice(-hair); union() { base(); funnel(); } }
  intersection() { dice(0.9); sensors(); }
}
if (check == "parts") {
  intersection() { base(); translate([0, 0, hair]) funnel(); }
  intersection() { translate([0, 0, -hair]) stand(); union() { base(); sensors(); } }
}
if (check == "webs") linear_extrude(1) {
  between_neighbours() offset(thinnest / 2) lead_slots();
  too_thin() projection(cut = true) translate([0, 0, -plate - 1]) test();
}
