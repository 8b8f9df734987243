package images

import (
	"fmt"
	"slices"
	"strings"

	"github.com/olmwave/olmwave/olm"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// maxPinnedImages is what one PinnedImageSet may hold.
const maxPinnedImages = 500

// PinnedImageSet has the Machine Config Operator pull images to a pool's nodes, and keep them there.
type PinnedImageSet struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`
	Spec              struct {
		PinnedImages []namedImage `json:"pinnedImages"`
	} `json:"spec"`
}

// Pinned returns as many sets as the images need. A set takes only digests, so an image with just a tag is noted as missing.
func (l *List) Pinned(name, pool string) (all []*PinnedImageSet) {
	var pinned []string
	for _, image := range l.Images() {
		if _, digest, found := strings.Cut(image, "@"); found {
			pinned = append(pinned, olm.Repository(image)+"@"+digest)
		} else {
			l.Missing = append(l.Missing, image+" cannot be pinned, since it has no digest")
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
