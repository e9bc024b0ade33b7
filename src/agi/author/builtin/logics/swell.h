// Sets two waves breaking in the view from the sea.
#define near_wave o1
#define far_wave o2

load.view(WATER_VIEW);
animate.obj(near_wave);
set.view(near_wave, WATER_VIEW);
set.loop(near_wave, WAVE);
position(near_wave, 104, 158);
cycle.time(near_wave, every_5);
draw(near_wave);

animate.obj(far_wave);
set.view(far_wave, WATER_VIEW);
set.loop(far_wave, WAVE);
set.cel(far_wave, 3);
position(far_wave, 66, 151);
cycle.time(far_wave, every_5);
draw(far_wave);
