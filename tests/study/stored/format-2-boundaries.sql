PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE design (
    id INTEGER PRIMARY KEY CHECK (id = 1), token TEXT NOT NULL, json TEXT NOT NULL);
INSERT INTO "design" VALUES(1,'371d7e1eed03f741f7af217dec18b72b','{"id":"37bab84ec5550c8bcc98d4e5fb4183eb","package_version":"0.1.0","title":"","task":"boundaries","language":"en","models":[],"sounding":[],"dimensions":[],"stories":[],"stories_per_rater":0,"checks":[],"consent":"","by_invitation":false,"completion_url":"","unreadable":[],"findings":[],"origin":{"kind":"dataset","path":"/films/dataset","pieces":2,"mean_duration_s":3.0,"mean_lines":0.0,"labels":{}}}');
CREATE TABLE invitations (code TEXT PRIMARY KEY);
CREATE TABLE pieces (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, clip TEXT NOT NULL, state TEXT NOT NULL,
    ruling TEXT, json TEXT NOT NULL);
INSERT INTO "pieces" VALUES(1,'a','fedd1d5bcae4411a609c10636c1972f1','finished','{"kept_s":[2.0],"number":1}','{"id":"a","name":"a.mp4","clip":"fedd1d5bcae4411a609c10636c1972f1","duration_s":3.0,"boundaries_s":[1.0],"parts":[],"references":{}}');
INSERT INTO "pieces" VALUES(2,'b','8a80661c0b6b8195eac5b910ad8e45e6','open',NULL,'{"id":"b","name":"b.mp4","clip":"8a80661c0b6b8195eac5b910ad8e45e6","duration_s":3.0,"boundaries_s":[1.0],"parts":[],"references":{}}');
CREATE TABLE raters (
    number INTEGER PRIMARY KEY, secret TEXT NOT NULL UNIQUE, handle TEXT UNIQUE,
    json TEXT NOT NULL);
INSERT INTO "raters" VALUES(1,'62a5eba9076bc8f335e4f2339ca58666',NULL,'{"number":1,"secret":"62a5eba9076bc8f335e4f2339ca58666","handle":null,"source":"web","prolific":{},"language":"en","consented_at":1000.0,"duration_s":null}');
INSERT INTO "raters" VALUES(2,'e6cd1d7e6979be5226d11266110efd9a',NULL,'{"number":2,"secret":"e6cd1d7e6979be5226d11266110efd9a","handle":null,"source":"web","prolific":{},"language":"en","consented_at":1003.0,"duration_s":null}');
INSERT INTO "raters" VALUES(3,'6c008cc028be804d2fcae076ed50d322',NULL,'{"number":3,"secret":"6c008cc028be804d2fcae076ed50d322","handle":null,"source":"web","prolific":{},"language":"en","consented_at":1006.0,"duration_s":null}');
INSERT INTO "raters" VALUES(4,'6b1720d3d7218ed28130fc646bc55cc3',NULL,'{"number":4,"secret":"6b1720d3d7218ed28130fc646bc55cc3","handle":null,"source":"web","prolific":{},"language":"en","consented_at":1012.0,"duration_s":null}');
CREATE TABLE sheets (
    id TEXT PRIMARY KEY, rater INTEGER NOT NULL, story TEXT NOT NULL, turn INTEGER,
    dealt_at REAL NOT NULL, answered INTEGER NOT NULL, json TEXT NOT NULL);
INSERT INTO "sheets" VALUES('f4c6274f4ae49796cd7e0820038d2353',1,'a',0,1000.0,1,'{"id":"f4c6274f4ae49796cd7e0820038d2353","rater":1,"story":"a","check":null,"turn":0,"clips":["fedd1d5bcae4411a609c10636c1972f1"],"first":0,"dealt_at":1000.0,"fetched_at":{"0":1000.0},"watched_at":{"0":1003.0},"answered_at":1003.0,"answers":{},"marks_s":[1.0,2.0],"corrections":{}}');
INSERT INTO "sheets" VALUES('654e90d6fb9234158e4390d3e4ed4ccc',2,'a',1,1003.0,1,'{"id":"654e90d6fb9234158e4390d3e4ed4ccc","rater":2,"story":"a","check":null,"turn":1,"clips":["fedd1d5bcae4411a609c10636c1972f1"],"first":0,"dealt_at":1003.0,"fetched_at":{"0":1003.0},"watched_at":{"0":1006.0},"answered_at":1006.0,"answers":{},"marks_s":[1.2],"corrections":{}}');
INSERT INTO "sheets" VALUES('f0a832bbc07584802b1dd05f7249490b',3,'a',2,1006.0,1,'{"id":"f0a832bbc07584802b1dd05f7249490b","rater":3,"story":"a","check":null,"turn":2,"clips":["fedd1d5bcae4411a609c10636c1972f1"],"first":0,"dealt_at":1006.0,"fetched_at":{"0":1006.0},"watched_at":{"0":1009.0},"answered_at":1009.0,"answers":{},"marks_s":[2.7],"corrections":{}}');
INSERT INTO "sheets" VALUES('fc4ca2ed7d30af54bdcaed2064345760',3,'b',0,1009.0,1,'{"id":"fc4ca2ed7d30af54bdcaed2064345760","rater":3,"story":"b","check":null,"turn":0,"clips":["8a80661c0b6b8195eac5b910ad8e45e6"],"first":0,"dealt_at":1009.0,"fetched_at":{"0":1009.0},"watched_at":{"0":1012.0},"answered_at":1012.0,"answers":{},"marks_s":[],"corrections":{}}');
INSERT INTO "sheets" VALUES('9967e89e765f7c3344b3d7537365becb',4,'b',0,1012.0,0,'{"id":"9967e89e765f7c3344b3d7537365becb","rater":4,"story":"b","check":null,"turn":0,"clips":["8a80661c0b6b8195eac5b910ad8e45e6"],"first":0,"dealt_at":1012.0,"fetched_at":{},"watched_at":{},"answered_at":null,"answers":null,"marks_s":[],"corrections":{}}');
CREATE TABLE versions (number INTEGER PRIMARY KEY, json TEXT NOT NULL);
CREATE INDEX sheets_by_rater ON sheets (rater);
CREATE INDEX sheets_by_turn ON sheets (story, turn, rater, answered, dealt_at);
CREATE INDEX pieces_by_state ON pieces (state, number, id);
COMMIT;
