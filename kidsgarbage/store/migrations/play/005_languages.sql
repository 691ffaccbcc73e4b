BEGIN;

ALTER TABLE children ADD language TEXT NOT NULL DEFAULT 'en';
-- Of the picker's greeting, and of guests.
ALTER TABLE classes ADD language TEXT NOT NULL DEFAULT 'en';
-- That it was asked in.
ALTER TABLE tries ADD language TEXT NOT NULL DEFAULT 'en';

PRAGMA user_version = 5;
COMMIT;
