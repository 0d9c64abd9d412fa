// A through-hole QRE1113 at its largest, lens up, with the underside of its body at z = 0.
// Its leads leave the two long sides and bend down. Lengths are in millimetres.

sensor_size = [3.6, 2.9, 1.7];
lead_pitch = 1.8;        // between the two leads on one side
lead_span = [3.8, 4.2];  // the least and the most, across the short side
lead_width = 0.6;
lead_thickness = 0.15;
lead_length = 11;

module sensor_body()
  translate([0, 0, sensor_size.z / 2]) cube(sensor_size, center = true);

// Each lead fills all the room that its tolerance allows. `room` grows it on every side.
module sensor_leads(room = 0) {
  inner = lead_span[0] / 2 - lead_thickness - room;
  outer = lead_span[1] / 2 + room;
  for (turn = [0, 180], side = [-1, 1])
    rotate(turn) translate([(side * lead_pitch - lead_width) / 2 - room, 0, 0]) {
      translate([0, inner, -lead_length]) cube([lead_width + 2 * room, outer - inner, lead_length + 1]);
      translate([0, 1, 0.6]) cube([lead_width + 2 * room, outer - 1, 0.4]);
    }
}

module sensor() {
  sensor_body();
  sensor_leads();
}
