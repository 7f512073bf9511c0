import pytest

from worm_race.engine.timeline import Motion, MotionTrack, Timeline


def two_tracks():
    timeline, began = Timeline(), []
    tracks = [timeline.add(MotionTrack(began=began.append)) for _ in range(2)]
    motions = [Motion(seconds=seconds) for seconds in (1, 0, 2, 4)]
    tracks[0].add(*motions[:3])
    tracks[1].add(motions[3])
    return timeline, tracks, motions, began


@pytest.mark.parametrize("frames", [1, 7, 120])
def test_tracks_run_side_by_side_and_alike_at_any_frame_rate(frames):
    timeline, tracks, (first, _instant, second, beside), began = two_tracks()
    for _ in range(frames):
        assert timeline.update(2 / frames)
    assert [track.current for track in tracks] == [second, beside]
    assert (second.progress, beside.progress) == pytest.approx((0.5, 0.5))
    assert sorted(began, key=lambda motion: motion.seconds) == [first, second, beside]


def test_one_track_or_all_can_be_finished_at_once():
    timeline, tracks, motions, _began = two_tracks()
    tracks[0].finish()
    assert [track.current for track in tracks] == [None, motions[3]]
    timeline.finish()
    assert not timeline.update(1)


def test_a_motion_can_be_sped_up_while_it_runs():
    lengths = [4]
    (track := MotionTrack(lambda motion: lengths[-1])).add(motion := Motion())
    track.update(1)
    lengths.append(2)
    track.update(1)
    assert motion.progress == 0.75
