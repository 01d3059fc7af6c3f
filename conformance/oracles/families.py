"""What kind of arithmetic each operator does, which decides how its result is judged."""

from __future__ import annotations

from enum import Enum


class Family(Enum):
    """Operators whose rounding errors have one form."""

    # It moves, selects or compares values, and rounds nothing but a cast.
    EXACT = "exact"
    # Each result is a few operations on one element of each operand.
    ELEMENTWISE = "elementwise"
    # The same, but a result near 0 may be the difference of two near 1.
    ACTIVATION = "activation"
    # A sum of elements, or of products of two, that is kept in fp32.
    SUM = "sum"
    # A sum that a kernel may keep in the result's dtype, as atomic additions do.
    RUNNING_SUM = "running sum"
    # Indices, which ties may leave open.
    ORDER = "order"
    RANDOM = "random"
    # Several of the above in one kernel. An operator that is not listed is taken for this.
    COMPOSITE = "composite"


PRODUCTS = ("mm", "addmm", "linear", "matmul", "bmm", "baddbmm", "_grouped_mm")
CONVOLUTIONS = ("convolution", "conv1d", "conv2d", "conv3d")
ATTENTION = "scaled_dot_product_attention"
SOFTMAXES = ("softmax", "_softmax", "log_softmax", "_log_softmax", "logsumexp")
# Their backward kernels differ between devices, and so are reached through autograd.
DIFFERENTIATED = (
    *("linear", "matmul", "rms_norm", "layer_norm", "cross_entropy_loss", "log_sigmoid"),
    *(ATTENTION, *CONVOLUTIONS, "linalg_solve_triangular"),
)
# Frameworks have another way where a stack lacks one of these.
OPTIONAL = (
    *("_grouped_mm", "histc", "_fused_adam", "_fused_adamw", "linalg_solve_triangular"),
    *("conv3d", "convolution", "_amp_foreach_non_finite_check_and_unscale"),
)

_MEMBERS = {
    Family.EXACT: """
        _to_copy copy clone cat stack _chunk_cat fill zero zeros ones full zeros_like ones_like
        full_like new_zeros new_ones new_full scalar_tensor where masked_fill masked_select
        masked_scatter gather scatter index index_select index_copy index_fill index_put embedding
        slice_backward select_backward pad constant_pad_nd roll flip repeat repeat_interleave
        tril triu floor neg abs sgn sign relu clamp clamp_min clamp_max maximum minimum
        amax amin aminmax
        nan_to_num eq ne lt le gt ge isnan isinf isfinite isin all any nonzero count_nonzero
        and or bitwise_and bitwise_or bitwise_not logical_and logical_or logical_not floor_divide
        remainder searchsorted bincount histc one_hot _unique2 unique_consecutive
        _local_scalar_dense _foreach_copy _foreach_zero
    """,
    Family.ELEMENTWISE: """
        add sub rsub mul div pow square sqrt rsqrt reciprocal exp lerp addcmul addcdiv diff arange
        _foreach_add _foreach_sub _foreach_mul _foreach_div _foreach_lerp _foreach_sqrt
        _foreach_addcmul _foreach_addcdiv _fused_adam _fused_adamw
        _amp_foreach_non_finite_check_and_unscale
    """,
    Family.ACTIVATION: """
        silu gelu sigmoid tanh softplus log_sigmoid log log1p expm1 erf sin cos
        silu_backward gelu_backward sigmoid_backward tanh_backward softplus_backward
    """,
    Family.SUM: " ".join(("sum", "mean", *PRODUCTS, *CONVOLUTIONS)),
    Family.RUNNING_SUM: "cumsum index_add scatter_add embedding_dense_backward",
    Family.ORDER: "sort argsort topk argmax argmin max min",
    Family.RANDOM: """
        normal uniform exponential bernoulli rand randn randint randperm multinomial dropout
    """,
}
FAMILIES = {name: family for family, names in _MEMBERS.items() for name in names.split()}


def family_of(name: str, *, accumulates: bool = False) -> Family:
    return Family.RUNNING_SUM if accumulates else FAMILIES.get(name, Family.COMPOSITE)
