package images

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// maxPinnedImages is what one PinnedImageSet may hold.
const maxPinnedImages = 500

// pinnable and maxPinnedName are the API's rules for an image's name.
var pinnable = regexp.MustCompile(`^([a-zA-Z0-9-]+\.)+[a-zA-Z0-9-]+(:[0-9]{2,5})?/([a-zA-Z0-9-_]{0,61}/)?[a-zA-Z0-9-_.]*?@sha256:[a-f0-9]{64}$`)

const maxPinnedName = 447

// PinnedImageSet has the Machine Config Operator pull images to a pool's nodes, and keep them there.
type PinnedImageSet struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		PinnedImages []namedImage `json:"pinnedImages"`
	} `json:"spec"`
}

// Pinned returns as many sets as the images need. An image that would get its whole set refused is noted as missing.
func (l *List) Pinned(name, pool string) (all []*PinnedImageSet) {
	var pinned []string
	for _, image := range l.Images() {
		_, digest, hasDigest := strings.Cut(image, "@")
		name := olm.Repository(image) + "@" + digest
		switch {
		case !hasDigest:
			l.Missing = append(l.Missing, image+" cannot be pinned, since it has no digest")
		case !pinnable.MatchString(name) || len(name) > maxPinnedName:
			l.Missing = append(l.Missing, image+" cannot be pinned, since a PinnedImageSet takes only names of the form REGISTRY[/NAMESPACE]/NAME@sha256:DIGEST")
		default:
			pinned = append(pinned, name)
		}
	}
	slices.Sort(pinned)
	for part := range slices.Chunk(slices.Compact(pinned), maxPinnedImages) {
		set := &PinnedImageSet{TypeMeta: metav1.TypeMeta{APIVersion: "machineconfiguration.openshift.io/v1", Kind: "PinnedImageSet"}}
		set.Name, set.Labels = fmt.Sprintf("olmwave-%s-%s-%d", name, pool, len(all)+1), map[string]string{"machineconfiguration.openshift.io/role": pool}
		for _, image := range part {
			set.Spec.PinnedImages = append(set.Spec.PinnedImages, namedImage{image})
		}
		all = append(all, set)
	}
	return all
}
