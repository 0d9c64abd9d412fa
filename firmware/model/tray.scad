// The dice tray: a base with two pockets and ten sensors, a stand under it and a funnel above.
// Every part prints as it stands, with no support. None has been printed yet, so print "test"
// first. Lengths are in millimetres. checks.scad shows that nothing collides.

include <sensor.scad>

part = "all"; // [all, base, stand, funnel, test]

die = 16;         // a die's edge
pip_pitch = 4.3;  // from the middle of the centre pip to that of a 6's side pip
play = 0.5;       // between a die and its pocket, in all
slot = 0.9;       // the width of the slot for two leads; raise it if your printer closes it

/* [Hidden] */
$fn = 24;
pitch = max(pip_pitch, 4.3);  // Any closer and the sensors would touch.
assert(pitch - pip_pitch <= 0.4, "These pips are too close together for the QRE1113.");
plate = 1.6;                  // under the sensors, and pierced by their leads
gap = 1;                      // between a sensor and the die
floor_height = plate + sensor_size.z + gap;
pocket = die + play;
deck = floor_height + die * 0.4;  // Most of a die stands proud, for the fingers.
lead_in = 3;                      // the slope that turns a die square to its pocket
apart = pocket + 2 * lead_in + 1;
wall = 2.4;
throat = [2 * apart + 2 * wall, apart + 2 * wall];
mouth = [130, 90];
rise = 45;
base_size = [104, 63];
headroom = 24;                    // under the base, for the wires and the boards
fit = 0.25;                       // between two printed parts

// The sensors C, NW, NE, S and W, seen from above. W is turned, so that no lead faces another.
places = [[0, 0], [-1, 1], [1, 1], [0, -1], [-1, 0]];
turns = [90, 90, 90, 90, 0];

module at_sensor(n) translate(places[n] * pitch) rotate(turns[n]) children();
module each_sensor() for (n = [0:4]) at_sensor(n) children();
module each_pocket() for (side = [-1, 1]) translate([side * apart / 2, 0]) children();
module each_peg() for (side = [-1, 1]) translate([side * (throat.x / 2 + 6), 0, deck]) children();
module slab(size, z) translate([0, 0, z]) linear_extrude(0.01) square(size, center = true);
module outline(grown = 0) offset(4 + grown) square(base_size - [8, 8], center = true);

module lead_slots() for (y = [-1, 1])
  hull() for (x = [-1, 1]) translate([x * 0.95, y * 1.925]) circle(d = slot);

// The five sensors share one recess, since walls between them would be too thin to print.
module recess() offset(-0.6) offset(0.6 + 0.3) each_sensor() {
  square([sensor_size.x, sensor_size.y], center = true);
  square([lead_pitch + lead_width, lead_span[1]], center = true);
}

module hollow() {
  translate([0, 0, -1]) linear_extrude(plate + 2) each_sensor() lead_slots();
  translate([0, 0, plate]) linear_extrude(deck) recess();
  translate([0, 0, floor_height]) linear_extrude(deck) square(pocket, center = true);
  hull() {
    slab(pocket, deck - lead_in);
    slab(pocket + 2 * lead_in, deck);
  }
}

module test() difference() {
  linear_extrude(deck) square(apart + wall, center = true);
  hollow();
}

module base() {
  difference() {
    linear_extrude(deck) outline();
    each_pocket() hollow();
  }
  each_peg() translate([0, 0, -1]) cylinder(h = 4, r = 2);
}

// The base drops into its rim. The USB cable leaves through a notch at the back.
module stand() translate([0, 0, -headroom]) difference() {
  linear_extrude(headroom + 4) outline(fit + wall);
  translate([0, 0, -1]) linear_extrude(headroom + 6) outline(-wall);
  translate([0, 0, headroom]) linear_extrude(6) outline(fit);
  translate([-7, 0, 3]) cube([14, base_size.y, headroom + 2]);
}

// The front is open from a little above the dice, and the throat has a gap for a thumb,
// so that one hand lifts both dice out.
module funnel() difference() {
  union() {
    hull() {
      slab(throat, deck);
      slab(mouth, deck + rise);
    }
    translate([0, 0, deck]) linear_extrude(3) square([throat.x + 20, 12], center = true);
  }
  hull() {
    slab(throat - 2 * [wall, wall], deck - 0.1);
    slab(mouth - 2 * [wall, wall], deck + rise + 0.1);
  }
  translate([-throat.x / 2, -mouth.y, deck + die * 1.4]) cube([throat.x, mouth.y, rise]);
  each_pocket() translate([-die * 0.35, -mouth.y, deck + 3]) cube([die * 0.7, mouth.y, rise]);
  each_peg() translate([0, 0, -1]) cylinder(h = 4.1, r = 2 + fit);
}

module seated() translate([0, 0, plate + 0.01]) children();

if (part == "test") test();
if (part == "base") base();
if (part == "stand") stand();
if (part == "funnel") funnel();
if (part == "all") {
  color("seagreen") render() base();
  color("dimgray") each_pocket() seated() each_sensor() sensor();
  color("steelblue") translate([0, 0, -14]) stand();
  color("wheat") translate([0, 0, 50]) funnel();
  translate([mouth.x * 0.85, 0, 0]) scale(2.5) {
    color("tomato") render() test();
    color("dimgray") seated() each_sensor() sensor_body();
    color("white") seated() each_sensor() sensor_leads();
  }
}
