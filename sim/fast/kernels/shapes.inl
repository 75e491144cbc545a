// Which points lie in a zone.

class Region {
 public:
  explicit Region(const Shape& shape) {
    if (const auto* circle = std::get_if<Circle>(&shape)) {
      kind_ = Kind::kCircle;
      center_ = Spot(circle->center);
      radiusSquared_ = static_cast<float>(circle->radius * circle->radius);
    } else if (const auto* rectangle = std::get_if<Rectangle>(&shape)) {
      kind_ = Kind::kRectangle;
      center_ = Spot(rectangle->center);
      halfSize_ = Spot(0.5 * rectangle->size);
    } else {
      addEdges(std::get<Polygon>(shape).corners);
    }
  }

  /// Calls `use(holds)`, where `holds(point)` tells whether the region holds it. A loop inside
  /// `use` so branches on the kind of shape only once.
  template <typename Use>
  HWY_INLINE void withTest(Use use) const {
    if (kind_ == Kind::kCircle) {
      use([center = center_, most = radiusSquared_](Vec point) HWY_ATTR {
        const Vec offset = point - center.lanes();
        return dot(offset, offset) <= most;
      });
    } else if (kind_ == Kind::kRectangle) {
      use([center = center_, half = halfSize_](Vec point) HWY_ATTR {
        const Vec offset = point - center.lanes();
        return abs(offset.x) <= half.x && abs(offset.y) <= half.y;
      });
    } else {
      use([this](Vec point) HWY_ATTR { return polygonHolds(point); });
    }
  }

 private:
  [[nodiscard]] HWY_INLINE Mask polygonHolds(Vec point) const {
    Mask isInside = false;
    for (const Edge& edge : edges_) {
      const Real rise = point.y - edge.bottom.y;
      const Mask isCrossed = rise >= 0.0F && point.y < edge.topY &&
                             point.x < mulAdd(rise, edge.runPerRise, edge.bottom.x);
      isInside = differ(isInside, isCrossed);
    }
    return isInside;
  }

  enum class Kind : std::uint8_t { kCircle, kRectangle, kPolygon };

  struct Edge {
    Spot bottom;
    float topY;
    float runPerRise;
  };

  void addEdges(const std::vector<Point>& corners) {
    Point from = corners.back();
    for (const Point to : corners) {
      const Point bottom = from.y < to.y ? from : to;
      const Point top = from.y < to.y ? to : from;
      if (Spot(top).y > Spot(bottom).y) {
        edges_.push_back({Spot(bottom), Spot(top).y,
                          static_cast<float>((top.x - bottom.x) / (top.y - bottom.y))});
      }
      from = to;
    }
  }

  Kind kind_ = Kind::kPolygon;
  Spot center_;
  Spot halfSize_;
  float radiusSquared_ = 0;
  std::vector<Edge> edges_;
};
