package olm

import (
	"cmp"
	"strings"
)

const (
	// TagDigest starts the digest of an image that is named only by a tag, which its publisher can move.
	TagDigest = "tag:"
	// InlineDigest starts the digest of a bundle whose manifests are in the catalog.
	InlineDigest = "inline:"
	// ManifestsDigest starts the digest of the manifests in an image that is named only by a tag.
	ManifestsDigest = "manifests:"
)

// Digests identify a bundle's content in any registry.
type Digests struct {
	// Whole covers all of the bundle. It is empty if the content is not shown.
	Whole string
	// Partial is what older locks and receipts have for an inline bundle. It covers the CRDs' specs and the CSV's install strategy.
	Partial string
	// Uncovered names something that OLM would act on and that Partial leaves out, if the bundle has any such thing.
	Uncovered string
	// Manifests covers those of an image. It is empty unless the image has been read.
	Manifests string
}

// OfKind returns the digest that is to be held against a recorded one. It is empty if that cannot be told.
func (d Digests) OfKind(recorded string) string {
	if strings.HasPrefix(recorded, ManifestsDigest) {
		return d.Manifests
	}
	return d.Whole
}

// ToLock returns the digest that says most. A tag says little, since its publisher can move it.
func (d Digests) ToLock() string {
	if strings.HasPrefix(d.Whole, TagDigest) {
		return cmp.Or(d.Manifests, d.Whole)
	}
	return d.Whole
}

// ProvenBy reports whether a recorded digest vouches for all that OLM would install.
func (d Digests) ProvenBy(recorded string) bool {
	if recorded == "" {
		return false
	}
	return recorded == d.OfKind(recorded) || (recorded == d.Partial && d.Uncovered == "")
}

// PartlyProvenBy reports whether a recorded digest fits the bundle as far as it goes, and leaves some of it out.
func (d Digests) PartlyProvenBy(recorded string) bool {
	return d.Uncovered != "" && recorded == d.Partial
}

// Digests identify the entry's content.
func (e *Entry) Digests() Digests {
	switch {
	case e.Image != "":
		return Digests{Whole: imageDigest(e.Image)}
	case e.inlineDigests != nil:
		return *e.inlineDigests
	}
	return Digests{}
}

// Digest is the digest that a lock records for the entry. It is empty if the catalog does not show the content.
func (e *Entry) Digest() string { return e.Digests().Whole }

// NamedByTag reports whether the entry's publisher could put other content under its image's name.
func (e *Entry) NamedByTag() bool { return strings.HasPrefix(e.Digest(), TagDigest) }

// Digests is Entry.Digests for a bundle of a plan that awaits approval.
func (b *Bundle) Digests() Digests {
	if b.Lookup.Image != "" {
		return Digests{Whole: imageDigest(b.Lookup.Image)}
	}
	return b.inlineDigests.Get(struct{}{}, func() Digests {
		var manifests []string
		for _, step := range b.Steps {
			manifests = append(manifests, step.Manifest)
		}
		return inlineDigests(manifests)
	})
}

// Digest is Entry.Digest for a bundle of a plan that awaits approval.
func (b *Bundle) Digest() string { return b.Digests().Whole }

// imageDigest leaves out the registry and the repository, since a mirror changes both.
func imageDigest(image string) string {
	if _, digest, pinned := strings.Cut(image, "@"); pinned {
		return digest
	}
	return TagDigest + cmp.Or(strings.TrimPrefix(image[len(Repository(image)):], ":"), "latest")
}

// Repository returns an image's name without its tag and its digest.
func Repository(image string) string {
	image, _, _ = strings.Cut(image, "@")
	if colon := strings.LastIndex(image, ":"); colon > strings.LastIndex(image, "/") {
		return image[:colon]
	}
	return image
}
