// Rooms. Each has a logic and a picture of its number.
#define TITLE 1
#define BEACH 2
#define HEAD 3
#define COTTAGE 4
#define CAVE 5
#define LAMP_ROOM 6
#define ENDING 7
#define LAMP_LIT_PICTURE 8

// Other logics
#define SETUP 90
#define CONTROLS 91
#define ANSWERS 92
#define HELP 93
#define HINTS 94

// Views
#define EGO_VIEW 0
#define FALLING_VIEW 1
#define GULL_VIEW 2
#define KEEPER_VIEW 3
#define FIRE_VIEW 4
#define CAT_VIEW 5
#define SMOKE_VIEW 6
#define WATER_VIEW 7
#define PROPS_VIEW 8
#define FERRY_VIEW 9
#define LIT_LANTERN_CLOSE_UP 20
// An item's close-up is this view plus the item's number.
#define CLOSE_UPS 20

// Loops
#define FACING_RIGHT 0
#define FACING_LEFT 1
#define FACING_DOWN 2
#define FACING_UP 3
#define GULL_FLYING 1
#define GULL_FAR_OFF 2
#define GLINT 0
#define WAVE 1
#define DRIP 2
#define HERRING_PROP 0
#define MATCHES_PROP 1
#define LANTERN_PROP 2
#define OIL_PROP 3
#define KEY_PROP 4
#define LEVER_PROP 5

// Sounds
#define THEME 1
#define FINALE 2
#define POINTS_SOUND 3
#define GULL_SOUND 4
#define FALL_SOUND 5
#define HEARTH_SOUND 6
#define DRIPS_SOUND 7

// Items
#define HERRING_ITEM 1
#define MATCHES_ITEM 2
#define LANTERN_ITEM 3
#define OIL_ITEM 4
#define KEY_ITEM 5
#define NO_ITEM 255
#define CARRIED 255

// Values of ego_direction and ego_edge
#define NORTH 1
#define EAST 3
#define RIGHT_EDGE 2
#define BOTTOM_EDGE 3
#define LEFT_EDGE 4

// The story so far. Tests read read_notice and won by number.
#define read_notice f50
#define met_keeper f51
#define lantern_lit f52
#define gull_fed f53
#define tower_open f54
#define lamp_filled f55
#define lamp_lit f56
#define got_herring f57
#define got_oil f58
#define dead f59
#define won f60
#define story_told f61
#define landed f62

// A lesson that is given once
#define taught_items f71

// Working state
#define playing f80
#define sound_done f81
#define arrived f82
#define scripted f83
// Set for a cycle when the rows under the picture are blank, for the rooms that write there.
#define text_lost f84
#define temp v30
#define place v32
// A room sets this, and logic 0 adds it to the score with a flourish.
#define points v31
// Commands take their intervals from variables.
#define every_1 v33
#define every_2 v34
#define every_3 v35
#define every_5 v36
#define player_name s1
#define no_name s2

// Controllers
#define menu_key c1
#define help_key c2
#define hint_key c3
#define about_key c4
#define save_key c5
#define restore_key c6
#define restart_key c7
#define quit_key c8
#define inventory_key c9
#define echo_key c10
#define clear_key c11
#define sound_key c12
#define joystick_key c13
#define pause_key c14
#define slow_key c15
#define normal_key c16
#define fast_key c17
