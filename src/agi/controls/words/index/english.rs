//! What the picker knows of English. Each list is in lower case, with commas between its entries.
//!
//! The choice and order of the words are model-labelled, from the dictionaries of fan games.

/// The verbs that come first in every game that knows them, each with the words that can stand in for it.
pub const COMMON_VERBS: [&str; 6] = [
    "look,examine,look at,see",
    "get,take,pick up,grab,pick",
    "use",
    "open",
    "talk,speak,talk to,ask",
    "give",
];
/// Places among them.
pub const LOOK: usize = 0;
pub const GET: usize = 1;
pub const USE: usize = 2;
pub const TALK: usize = 4;

/// These label any group that has them. Of several, the first does.
pub const CHIEF_VERBS: &str = "look,get,open,talk,give,use,close,take,read,put";

/// Each is the plain name of an action. Of several in one group, the game's own text chooses.
pub const PLAIN_VERBS: &str = "push,pull,press,move,climb,enter,throw,drop,eat,drink,break,hit,kill,cut,\
    turn on,turn off,turn,wear,remove,unlock,lock,light,fill,pour,sit,stand,sleep,swim,jump,dive,exit,leave,\
    search,ask,buy,pay,sell,show,shoot,kick,knock,touch,smell,listen,dig,tie,untie,play,fix,lift,feed,kiss,\
    insert,call,ride,drive,fly,land,wait,hide,dance,sing,wash,clean,burn,rub,shake,write,catch,steal,fight,\
    empty,mix,blow,pray,wake,follow,say,start,stop,make,taste,pet,shout,cast,fish,run,yes,no,hello";

/// Verbs for a group that has no plainer one, the better first.
pub const OTHER_VERBS: &str = "examine,speak,pick up,grab,pick,go,walk,place,shut,offer,tell,attack,punch,\
    smash,destroy,fire,activate,switch on,switch off,put on,take off,get in,get out,get up,get down,get on,\
    get off,stand up,sit down,lie down,lie,rest,climb up,climb down,go up,go down,go in,look in,look under,\
    look behind,look around,ask about,talk about,attach,connect,repair,change,cover,bend,duck,crawl,slide,\
    roll,swing,raise,lower,release,free,load,unload,charge,launch,type,dial,order,trade,bribe,help,save,\
    heal,feel,hold,hug,lick,bite,chew,smoke,cook,boil,melt,chop,stab,pry,twist,wind,wave,ring,whistle,yell,\
    scream,cry,laugh,smile,bow,kneel,think,meditate,answer,thank,greet,apologize,goodbye,bye,hi,flush,spray,\
    paint,draw,plant,water,hang,wrap,fold,unfold,unroll,tear,squeeze,poke,tickle,scratch,wipe,dry,dress,\
    undress,build,combine,plug,unplug,board,mount,dismount,descend,ascend,cross,return,escape,surface,park,\
    row,sail,steer,aim,set,check,inspect,study,watch,find,count,sign,toss,dump,discard,extinguish,inflate,\
    sharpen,carry,borrow,rob,hear,sniff,breathe,spit,shave,shower,bathe,see,view,\
    north,south,east,west,up,down,back,left,right";

/// What follows one of these may be a password.
pub const SAYING_VERBS: &str = "say,type,dial,shout,yell,answer,chant,whisper";

/// A player thinks of these before any name that the game's text has for such a thing.
pub const EVERYDAY_NOUNS: &str =
    "room,man,woman,cat,dog,door,window,wall,floor,ground,ceiling,sky,tree,bush,rock,water,sea,pool";

/// The names that editors and templates give to what the author has not named yet.
pub const PLACEHOLDERS: &str = "test object,new word,new object";

/// Words that join others, and name nothing that could be given away.
pub const PARTICLES: &str = "in,on,off,out,up,down,under,behind,over,through,around,inside,outside,with,to,\
    at,from,into,about,for,back,away,all";

/// Where any word will do between two things, the first of these that the game has stands in.
pub const JOINERS: &str = "on,with,in,to";

/// Messages are full of these, but seldom to name anything.
pub const VAGUE_WORDS: &str = "her,him,his,he,she,it,you,your,them,they,that,this,there,here,one,can,will,\
    may,like,well,thing,things,stuff,my,don,do,be,have,see,way,other,little,some,what,look,right,back,time";

/// No label holds one of these words, and a group that is mostly of them is never suggested.
pub const RUDE_WORDS: &str = "ass,arse,asshole,arsehole,assole,jackass,dumbass,bastard,bitch,bich,bollocks,\
    boob,bugger,clit,cock,cocksucker,crap,cum,damn,dammit,goddamn,dick,dickhead,dildo,dyke,fag,faggot,fart,feces,\
    jerk off,jack off,blow job,blowjob,masturbate,nigga,nigger,orgasm,penis,piss,pissed,poof,poofter,prick,\
    pussy,rape,retard,sex,shag,slut,tit,tits,titties,twat,vagina,wank,wanker,whore,bad word,dirty word,\
    dirtyword,badword,swear word,merde,putain,salope,connard,scheisse,arschloch,ficken,mierda,puta,joder";

/// Rude wherever they stand in a word.
pub const RUDE_STEMS: [&str; 3] = ["fuck", "shit", "cunt"];

/// These count as rude in a group that has a word which always is.
pub const SUGGESTIVE_WORDS: &str = "screw,hump,lay,bang,mount,suck,strip,butt,breast,crotch,love,seduce,\
    copulate,molest,fondle,hell,darn,pee,poo,poop,urinate,defecate,dump,leak,tinkle,whiz,turd,flatulate,\
    pass gas,bum,balls,jerk,stupid,idiot,sleep with";

/// As verbs, these are for a game's author.
pub const AUTHORS_VERBS: &str = "tp,gimme,gimme gimme,coords,debug,dbg,cheat,god mode,godmode";

/// So are these, or they only end the game, where all of it listens for them.
pub const DOUBTFUL_VERBS: &str = "teleport,warp,coordinates,trace,version,ver,log,die,suicide,commit suicide";

pub fn entries(list: &str) -> impl Iterator<Item = &[u8]> {
    list.as_bytes().split(|&byte| byte == b',')
}
