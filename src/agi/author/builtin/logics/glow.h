// Lights the lens.
temp = LAMP_LIT_PICTURE;
load.pic(temp);
overlay.pic(temp);
discard.pic(temp);
