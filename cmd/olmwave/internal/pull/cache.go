package pull

import (
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// cache is a folder with a file for each image's digest, which has its manifests. It only saves time, so its failures are no errors.
type cache string

func (c cache) path(digest string) string {
	return filepath.Join(string(c), strings.ReplaceAll(digest, ":", "-")+".gz")
}

// read finds a damaged file by its checksum.
func (c cache) read(digest string) (manifests []string, found bool) {
	if c == "" {
		return nil, false
	}
	file, err := os.Open(c.path(digest))
	if err != nil {
		return nil, false
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		return nil, false
	}
	var text strings.Builder
	_, err = io.Copy(&text, unzipped)
	return strings.Split(text.String(), separator), err == nil && text.Len() > 0
}

// separator is a byte that JSON never has.
const separator = "\x1e"

// write lets no other run see half a file.
func (c cache) write(digest string, manifests []string) {
	if c == "" || os.MkdirAll(string(c), 0o700) != nil {
		return
	}
	file, err := os.CreateTemp(string(c), "partial-")
	if err != nil {
		return
	}
	defer func() { _ = os.Remove(file.Name()) }()          // it is gone if all went well
	zipped, _ := gzip.NewWriterLevel(file, gzip.BestSpeed) // the level is valid
	_, err = io.WriteString(zipped, strings.Join(manifests, separator))
	if errors.Join(err, zipped.Close(), file.Close()) == nil {
		_ = os.Rename(file.Name(), c.path(digest))
	}
}
