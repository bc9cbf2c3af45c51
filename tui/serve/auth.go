package serve

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"log/slog"

	"golang.org/x/crypto/ssh"
)

const (
	version       = "SSH-2.0-Lodefall"
	privateBanner = "This Lodefall server is private: only the keys that its operator has listed get in.\n"
)

// The extensions in which a handshake hands over who has connected.
const idField, fingerprintField = "id", "fingerprint"

var errNotListed = errors.New("the key is not listed")

// sshConfig returns the rules for one handshake. There are no passwords, and
// the user name counts for nothing.
func (s *Server) sshConfig(log *slog.Logger) *ssh.ServerConfig {
	config := &ssh.ServerConfig{ServerVersion: version, MaxAuthTries: 20}
	for _, key := range s.hostKeys {
		config.AddHostKey(key)
	}
	// This is also asked about keys that are only offered. The library returns
	// the permissions of the one that signed, so nothing else may be remembered.
	config.PublicKeyCallback = func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
		if certificate, ok := key.(*ssh.Certificate); ok {
			key = certificate.Key
		}
		id, fingerprint := PlayerID(key), ssh.FingerprintSHA256(key)
		admitted, ok := s.allows(id, log)
		if !ok {
			log.Info("key not listed", "key", fingerprint)
			return nil, errNotListed
		}
		fields := map[string]string{idField: id, fingerprintField: fingerprint}
		if admitted.untouched {
			fields[noTouch] = ""
		}
		return &ssh.Permissions{Extensions: fields}, nil
	}
	if s.config.Allow != "" {
		config.BannerCallback = func(ssh.ConnMetadata) string { return privateBanner }
		return config
	}
	// A client tries this once it is out of keys. Nothing is asked, and it is a guest.
	config.KeyboardInteractiveCallback = func(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
		return &ssh.Permissions{}, nil
	}
	return config
}

// PlayerID returns what the log calls the player with a key, which is also the name of their folder.
func PlayerID(key ssh.PublicKey) string {
	sum := sha256.Sum256(key.Marshal())
	return hex.EncodeToString(sum[:16])
}
