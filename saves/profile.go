package saves

import (
	"lodefall/game"
	"lodefall/game/snapshot"
)

const profileFile = "profile.json"

// Profile is the player's profile. It is a [game.ProfileStore].
type Profile struct{ store *Store }

type profileDocument struct {
	header
	snapshot.Profile
}

func (*profileDocument) kind() kind { return profileKind }

// Profile returns the player's profile.
func (s *Store) Profile() Profile { return Profile{s} }

// Load implements [game.ProfileStore].
func (p Profile) Load() (snapshot.Profile, error) {
	profile, err := p.read(profileFile)
	if FaultOf(err) == Absent {
		return profile, nil
	}
	return profile, markRestorable(err, func() error {
		_, err := p.read(profileFile + previousSuffix)
		return err
	})
}

func (p Profile) read(file string) (snapshot.Profile, error) {
	var doc profileDocument
	if err := p.store.load(file, &doc); err != nil {
		return snapshot.Profile{}, err
	}
	if _, err := game.RestorePlayer(doc.Profile); err != nil {
		return snapshot.Profile{}, p.store.fault(Damaged, file, err)
	}
	return doc.Profile, nil
}

// Update implements [game.ProfileStore].
func (p Profile) Update(change func(snapshot.Profile) (snapshot.Profile, error)) error {
	return p.store.withLock(profileFile, func() error {
		profile, err := p.Load()
		if err == nil {
			profile, err = change(profile)
		}
		if err != nil {
			return err
		}
		return p.store.save(profileFile, &profileDocument{Profile: profile})
	})
}

// Restore puts the previous copy in the place of a damaged profile, which is kept beside it.
func (p Profile) Restore() error {
	return p.replace(func() (snapshot.Profile, error) { return p.read(profileFile + previousSuffix) })
}

// Reset puts a new player's profile in the place of one that cannot be used, which is kept beside it.
func (p Profile) Reset() error {
	return p.replace(func() (snapshot.Profile, error) { return snapshot.Profile{}, nil })
}

func (p Profile) replace(with func() (snapshot.Profile, error)) error {
	return p.store.withLock(profileFile, func() error {
		if _, err := p.Load(); err == nil { // another game has mended it
			return nil
		}
		profile, err := with()
		if err != nil {
			return err
		}
		return p.store.replaceDamaged(profileFile, &profileDocument{Profile: profile})
	})
}
