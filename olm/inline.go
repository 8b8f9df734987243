package olm

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"sync"
)

// packers are kept, since each takes a megabyte to make.
var packers = sync.Pool{New: func() any {
	packer, _ := flate.NewWriter(nil, flate.BestSpeed) // the level is valid
	return packer
}}

// packManifests makes an inline bundle small enough to keep, for the rare reinstall that needs it.
func packManifests(manifests []string) []byte {
	var packed bytes.Buffer
	packer := packers.Get().(*flate.Writer)
	defer packers.Put(packer)
	packer.Reset(&packed)
	// Nothing fails on the way into memory.
	_ = json.NewEncoder(packer).Encode(manifests)
	_ = packer.Close()
	return bytes.Clone(packed.Bytes())
}

// Inline returns the manifests of a bundle that has no image, with its CSV first. It returns none for any other.
func (e *Entry) Inline() (manifests []string) {
	_ = json.NewDecoder(flate.NewReader(bytes.NewReader(e.inline))).Decode(&manifests)
	return manifests
}
