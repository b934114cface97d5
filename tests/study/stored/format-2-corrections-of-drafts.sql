PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE design (
    id INTEGER PRIMARY KEY CHECK (id = 1), token TEXT NOT NULL, json TEXT NOT NULL);
INSERT INTO "design" VALUES(1,'7381accb642df6cb1c194d4c28e63636','{"id":"d65fc801c5804dc94c129b710d2d4548","package_version":"0.1.0","title":"","task":"corrections","language":"en","models":[],"sounding":[],"dimensions":[],"stories":[],"stories_per_rater":0,"checks":[],"consent":"","by_invitation":false,"completion_url":"","unreadable":[],"findings":[],"origin":{"kind":"suite","path":"/films/draft.yaml","pieces":2,"mean_duration_s":3.0,"mean_lines":2.0,"labels":{"scale":["extreme-close-up","close-up","close","medium","medium-full","full","long","extreme-long"],"angle":["eye-level","low","high","extreme-low","extreme-high","birds-eye","dutch"],"camera":["static","pan","tilt","roll","truck","truck-left","truck-right","pedestal","pedestal-up","pedestal-down","dolly","dolly-in","dolly-out","zoom","zoom-in","zoom-out","arc","follow","dynamic","pan-left","pan-right","tilt-up","tilt-down","roll-cw","roll-ccw"],"composition":["center","thirds","horizontal","vertical","symmetric","framing","scattered","leading-lines","diagonal","oblique","triangular","depth-of-field"],"color":["red","orange","yellow","green","cyan","blue","purple","magenta","pink","brown","white","monochrome","warm","cool","mixed","high-saturation","medium-saturation","low-saturation"],"focus":["shallow","deep","rack"]}}}');
CREATE TABLE invitations (code TEXT PRIMARY KEY);
CREATE TABLE pieces (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, clip TEXT NOT NULL, state TEXT NOT NULL,
    ruling TEXT, json TEXT NOT NULL);
INSERT INTO "pieces" VALUES(1,'a','15a74f146c6db3da236c4ff5da90836c','finished',NULL,'{"id":"a","name":"a","clip":"15a74f146c6db3da236c4ff5da90836c","duration_s":3.0,"boundaries_s":null,"parts":[{"number":1,"span":[0.0,3.0],"lines":[{"field":"text","kind":"text","was":"A baker @role1 kneads.","by_person":false},{"field":"camera","kind":"labels","was":"pan-left","by_person":false}]}],"references":{"role1":"d8865abe6851d632e891e6ab92f1c940.jpg"}}');
INSERT INTO "pieces" VALUES(2,'b','71abffbd5023e5ca49f0fbf3f21e08b8','open',NULL,'{"id":"b","name":"b","clip":"71abffbd5023e5ca49f0fbf3f21e08b8","duration_s":3.0,"boundaries_s":null,"parts":[{"number":1,"span":[0.0,3.0],"lines":[{"field":"text","kind":"text","was":"A baker @role1 kneads.","by_person":false},{"field":"camera","kind":"labels","was":"pan-left","by_person":false}]}],"references":{"role1":"d8865abe6851d632e891e6ab92f1c940.jpg"}}');
CREATE TABLE raters (
    number INTEGER PRIMARY KEY, secret TEXT NOT NULL UNIQUE, handle TEXT UNIQUE,
    json TEXT NOT NULL);
INSERT INTO "raters" VALUES(1,'6cd0ea78d4f2170752ed1d3090cf7106',NULL,'{"number":1,"secret":"6cd0ea78d4f2170752ed1d3090cf7106","handle":null,"source":"web","prolific":{},"language":"en","consented_at":1000.0,"duration_s":null}');
CREATE TABLE sheets (
    id TEXT PRIMARY KEY, rater INTEGER NOT NULL, story TEXT NOT NULL, turn INTEGER,
    dealt_at REAL NOT NULL, answered INTEGER NOT NULL, json TEXT NOT NULL);
INSERT INTO "sheets" VALUES('75aa163ee8b0361d4838955ada351bf2',1,'a',0,1000.0,1,'{"id":"75aa163ee8b0361d4838955ada351bf2","rater":1,"story":"a","check":null,"turn":0,"clips":["15a74f146c6db3da236c4ff5da90836c"],"first":0,"dealt_at":1000.0,"fetched_at":{"0":1000.0},"watched_at":{"0":1003.0},"answered_at":1003.0,"answers":{},"marks_s":[],"corrections":{"1/text":"A baker @role1 rests.","1/camera":"static"}}');
INSERT INTO "sheets" VALUES('0997974ca4de35ba7bd0659dbb3dc3c9',1,'b',0,1003.0,0,'{"id":"0997974ca4de35ba7bd0659dbb3dc3c9","rater":1,"story":"b","check":null,"turn":0,"clips":["71abffbd5023e5ca49f0fbf3f21e08b8"],"first":0,"dealt_at":1003.0,"fetched_at":{},"watched_at":{},"answered_at":null,"answers":null,"marks_s":[],"corrections":{}}');
CREATE TABLE versions (number INTEGER PRIMARY KEY, json TEXT NOT NULL);
CREATE INDEX sheets_by_rater ON sheets (rater);
CREATE INDEX sheets_by_turn ON sheets (story, turn, rater, answered, dealt_at);
CREATE INDEX pieces_by_state ON pieces (state, number, id);
COMMIT;
