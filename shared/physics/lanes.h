/* Several doubles worked on at once: four with AVX2, two with NEON. Each lane rounds exactly as a
 * plain double does. LANE_COUNT is left undefined on other processors. */
#pragma once

#include <stddef.h>

#include "shared/math/quat.h"

#if defined(__x86_64__)
#include <immintrin.h>
#define LANE_COUNT 4
#define IN_LANES __attribute__((target("avx2")))
typedef __m256d Lanes;
#elif defined(__aarch64__)
#include <arm_neon.h>
#define LANE_COUNT 2
#define IN_LANES
typedef float64x2_t Lanes;
#endif

#ifdef LANE_COUNT

/* Arithmetic on Lanes is written with C's operators, and a double stands for itself in each. */
#define LANES_INLINE static inline __attribute__((always_inline)) IN_LANES

typedef struct {
    Lanes first, second;
} LanesPair;

typedef struct {
    Lanes x, y, z;
} Vec3Lanes;

typedef struct {
    Lanes w, x, y, z;
} QuatLanes;

#if defined(__x86_64__)

static inline bool lanes_available(void)
{
    return __builtin_cpu_supports("avx2");
}

LANES_INLINE Lanes lanes_of(double value)
{
    return _mm256_set1_pd(value);
}

LANES_INLINE Lanes lanes_load(const double *values)
{
    return _mm256_loadu_pd(values);
}

LANES_INLINE Lanes lanes_sqrt(Lanes values)
{
    return _mm256_sqrt_pd(values);
}

LANES_INLINE Lanes lanes_min(Lanes a, Lanes b)
{
    return _mm256_min_pd(a, b);
}

LANES_INLINE Lanes lanes_max(Lanes a, Lanes b)
{
    return _mm256_max_pd(a, b);
}

/* How many lanes in a row, from the first, have a < b. */
LANES_INLINE int lanes_leading_below(Lanes a, Lanes b)
{
    return __builtin_ctz(~(unsigned)_mm256_movemask_pd(_mm256_cmp_pd(a, b, _CMP_LT_OQ)));
}

/* AVX2 shuffles cheaply only within each half of a register, so records 0 and 1 are loaded into
 * the low halves, and 2 and 3 into the high. */
LANES_INLINE Vec3Lanes lanes_load_vec3(const Vec3 *records)
{
    const double *values = (const double *)records;
    const Lanes xy = _mm256_loadu2_m128d(values + 6, values);
    const Lanes zx = _mm256_loadu2_m128d(values + 8, values + 2);
    const Lanes yz = _mm256_loadu2_m128d(values + 10, values + 4);
    return (Vec3Lanes){_mm256_blend_pd(xy, zx, 0xa), _mm256_shuffle_pd(xy, yz, 0x5),
                       _mm256_blend_pd(zx, yz, 0xa)};
}

LANES_INLINE void lanes_store_vec3(Vec3 *records, Vec3Lanes v)
{
    double *values = (double *)records;
    _mm256_storeu2_m128d(values + 6, values, _mm256_unpacklo_pd(v.x, v.y));
    _mm256_storeu2_m128d(values + 8, values + 2, _mm256_blend_pd(v.z, v.x, 0xa));
    _mm256_storeu2_m128d(values + 10, values + 4, _mm256_unpackhi_pd(v.y, v.z));
}

/* Two adjacent doubles from each of the records, which are `stride` doubles apart. */
LANES_INLINE LanesPair lanes_load_pairs(const double *values, size_t stride)
{
    const Lanes even = _mm256_loadu2_m128d(values + 2 * stride, values);
    const Lanes odd = _mm256_loadu2_m128d(values + 3 * stride, values + stride);
    return (LanesPair){_mm256_unpacklo_pd(even, odd), _mm256_unpackhi_pd(even, odd)};
}

LANES_INLINE void lanes_store_quat(Quat *records, QuatLanes q)
{
    double *values = (double *)records;
    _mm256_storeu2_m128d(values + 8, values, _mm256_unpacklo_pd(q.w, q.x));
    _mm256_storeu2_m128d(values + 10, values + 2, _mm256_unpacklo_pd(q.y, q.z));
    _mm256_storeu2_m128d(values + 12, values + 4, _mm256_unpackhi_pd(q.w, q.x));
    _mm256_storeu2_m128d(values + 14, values + 6, _mm256_unpackhi_pd(q.y, q.z));
}

#else

static inline bool lanes_available(void)
{
    return true;
}

LANES_INLINE Lanes lanes_of(double value)
{
    return vdupq_n_f64(value);
}

LANES_INLINE Lanes lanes_load(const double *values)
{
    return vld1q_f64(values);
}

LANES_INLINE Lanes lanes_sqrt(Lanes values)
{
    return vsqrtq_f64(values);
}

/* NEON's own minimum and maximum differ from scalar_min and scalar_max on signed zeros. */
LANES_INLINE Lanes lanes_min(Lanes a, Lanes b)
{
    return vbslq_f64(vcltq_f64(a, b), a, b);
}

LANES_INLINE Lanes lanes_max(Lanes a, Lanes b)
{
    return vbslq_f64(vcgtq_f64(a, b), a, b);
}

LANES_INLINE int lanes_leading_below(Lanes a, Lanes b)
{
    const uint64x2_t below = vcltq_f64(a, b);
    return vgetq_lane_u64(below, 0) == 0 ? 0 : vgetq_lane_u64(below, 1) == 0 ? 1 : 2;
}

LANES_INLINE Vec3Lanes lanes_load_vec3(const Vec3 *records)
{
    const float64x2x3_t v = vld3q_f64((const double *)records);
    return (Vec3Lanes){v.val[0], v.val[1], v.val[2]};
}

LANES_INLINE void lanes_store_vec3(Vec3 *records, Vec3Lanes v)
{
    const float64x2x3_t values = {{v.x, v.y, v.z}};
    vst3q_f64((double *)records, values);
}

LANES_INLINE LanesPair lanes_load_pairs(const double *values, size_t stride)
{
    const Lanes even = vld1q_f64(values);
    const Lanes odd = vld1q_f64(values + stride);
    return (LanesPair){vzip1q_f64(even, odd), vzip2q_f64(even, odd)};
}

LANES_INLINE void lanes_store_quat(Quat *records, QuatLanes q)
{
    const float64x2x4_t values = {{q.w, q.x, q.y, q.z}};
    vst4q_f64((double *)records, values);
}

#endif

LANES_INLINE QuatLanes lanes_load_quat(const Quat *records)
{
    const LanesPair wx = lanes_load_pairs((const double *)records, 4);
    const LanesPair yz = lanes_load_pairs((const double *)records + 2, 4);
    return (QuatLanes){wx.first, wx.second, yz.first, yz.second};
}

LANES_INLINE Vec3Lanes lanes_of_vec3(Vec3 v)
{
    return (Vec3Lanes){lanes_of(v.x), lanes_of(v.y), lanes_of(v.z)};
}

LANES_INLINE Vec3Lanes lanes_add(Vec3Lanes a, Vec3Lanes b)
{
    return (Vec3Lanes){a.x + b.x, a.y + b.y, a.z + b.z};
}

LANES_INLINE Vec3Lanes lanes_sub(Vec3Lanes a, Vec3Lanes b)
{
    return (Vec3Lanes){a.x - b.x, a.y - b.y, a.z - b.z};
}

LANES_INLINE Vec3Lanes lanes_scale(Vec3Lanes v, Lanes factor)
{
    return (Vec3Lanes){v.x * factor, v.y * factor, v.z * factor};
}

LANES_INLINE Vec3Lanes lanes_add_scaled(Vec3Lanes a, Vec3Lanes b, double factor)
{
    return lanes_add(a, lanes_scale(b, lanes_of(factor)));
}

LANES_INLINE Lanes lanes_length_squared(Vec3Lanes v)
{
    return v.x * v.x + v.y * v.y + v.z * v.z;
}

#endif
