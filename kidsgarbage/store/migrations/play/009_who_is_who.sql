BEGIN;

-- Salted hashes, by which the next class list finds a child. Each is empty until a list gives it.
ALTER TABLE children ADD number_hash TEXT NOT NULL DEFAULT '';
ALTER TABLE children ADD full_name_hash TEXT NOT NULL DEFAULT '';

-- It is here and not with the secrets, so that the hashes in a backup still match when restored.
CREATE TABLE identity_salt (salt TEXT NOT NULL);
INSERT INTO identity_salt VALUES (lower(hex(randomblob(16))));

PRAGMA user_version = 9;
COMMIT;
